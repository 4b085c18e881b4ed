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

test("every page fits a phone, and asks nothing of another host", async () => {
  const page = await site.browser.newPage({ viewport: { width: 375, height: 700 } });
  const problems = [];
  page.on("request", (request) => request.url().startsWith(site.origin) || problems.push(request.url()));
  page.on("pageerror", (error) => problems.push(error.message));
  for (const path of pages) {
    await page.goto(`${site.origin}/${path}`);
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      problems.push(`${path} is too wide`);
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
