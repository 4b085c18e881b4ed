import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openSite } from "./site.js";

const files = readdirSync(new URL("../.vitepress/dist", import.meta.url), { recursive: true });
const pages = files.filter((path) => path.endsWith(".html"));
let site;

beforeAll(async () => {
  site = await openSite();
});

afterAll(() => site?.close());

/** Runs in the page, and lists what a reader would find cut off or broken. */
async function faultsOfLayout() {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = all("html, .vp-doc :is(table, .katex-display, .language-text pre, .language-sh pre)");
  const cut = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
  const tiny = all(".katex-display").filter((box) => parseFloat(getComputedStyle(box).fontSize) < 11);
  const broken = all(".vp-doc :not(pre) > code").filter((code) => {
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: option, index } of texts.currentNode.data.matchAll(/(?<!\S)--[a-z][a-z-]*/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + option.length);
        if (range.getClientRects().length > 1) return true;
      }
    }
    return false;
  });
  return Object.entries({ cut, tiny, broken }).flatMap(([fault, elements]) =>
    elements.map((element) => `${fault} at ${innerWidth} px: ${element.tagName} ${element.textContent.slice(0, 60)}`),
  );
}

test("every page fits a desktop and a phone, has its figures and its links, and asks nothing of another host", async () => {
  const page = await site.browser.newPage();
  const problems = [];
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(site.origin) || problems.push(request.url()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  for (const path of pages) {
    await page.goto(`${site.origin}/${path}`);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
    // A page is first checked at the width that the last one left.
    for (const width of page.viewportSize().width === 1280 ? [1280, 375] : [375, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      problems.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${path}: ${fault}`));
    }
    if (/^(index|getting-started|guide)/.test(path)) {
      const widths = await page.locator("img:visible").evaluateAll((images) => images.map((one) => one.naturalWidth));
      if (widths.length === 0 || widths.includes(0)) problems.push(`${path} lacks a figure`);
    }
    // The build checks the links in the text, but not those of the home page and the menus.
    const targets = await page.locator("a[href^='/']").evaluateAll((links) => links.map((link) => link.pathname));
    const linked = new Set(
      targets.map((target) => decodeURIComponent(target.slice(1)).replace(/(^|\/)$/, "$1index.html")),
    );
    problems.push(...[...linked].filter((file) => !files.includes(file)).map((file) => `${path} links to ${file}`));
  }
  expect(pages).toEqual(expect.arrayContaining(["playground.html", "guide/planning.html"]));
  expect(problems).toEqual([]);
});

test("the API reference describes its modules, imports what an example calls, and tells a type from its function", async () => {
  const page = await site.browser.newPage();
  await page.goto(`${site.origin}/api/`);
  const descriptions = await page.locator(".vp-doc td:nth-child(2)").allInnerTexts();
  expect(descriptions.length).toBeGreaterThan(8);
  expect(descriptions.filter((text) => text.length < 15)).toEqual([]);

  await page.goto(`${site.origin}/api/@tdroc/roc.html`);
  const main = page.locator(".vp-doc");
  expect(await main.innerText()).toContain('import { rocCurve } from "@tdroc/roc";');
  for (const name of ["RocCurve", "rocCurve"]) {
    const anchor = await main.getByRole("link", { name, exact: true }).first().getAttribute("href");
    expect(await page.locator(anchor).innerText()).toMatch(new RegExp(`^${name}\\b`));
  }
});

test("search finds an export", async () => {
  const page = await site.browser.newPage();
  await page.goto(site.origin, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByPlaceholder("Search").fill("rocCurve");
  expect((await page.locator(".result").first().innerText()).toLowerCase()).toContain("roccurve");
});
