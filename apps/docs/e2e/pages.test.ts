import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openSite } from "./site.js";

const pages = readdirSync(new URL("../.vitepress/dist", import.meta.url), { recursive: true }).filter((path) =>
  path.endsWith(".html"),
);
let site;

beforeAll(async () => {
  site = await openSite();
});

afterAll(() => site?.close());

test("every page fits a phone, links to pages that exist, and asks nothing of another host", async () => {
  const page = await site.browser.newPage({ viewport: { width: 375, height: 700 } });
  const problems = [];
  page.on("request", (request) => request.url().startsWith(site.origin) || problems.push(request.url()));
  page.on("pageerror", (error) => problems.push(error.message));
  for (const path of pages) {
    await page.goto(`${site.origin}/${path}`);
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      problems.push(`${path} is too wide`);
    // The build checks the links in the text, but not those of the home page and the menus.
    const targets = await page.locator("a[href^='/']").evaluateAll((links) => links.map((link) => link.pathname));
    const files = new Set(
      targets.map((target) => decodeURIComponent(target.slice(1)).replace(/(^|\/)$/, "$1index.html")),
    );
    problems.push(...[...files].filter((file) => !pages.includes(file)).map((file) => `${path} links to ${file}`));
  }
  expect(pages).toContain("playground.html");
  expect(problems).toEqual([]);
});

test("search finds an export", async () => {
  const page = await site.browser.newPage();
  await page.goto(site.origin, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByPlaceholder("Search").fill("plotCurve");
  expect(await page.locator(".result").first().innerText()).toContain("plotCurve");
});
