import { report } from "@tdroc/report";
import { readData } from "@tdroc/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "./site.js";

const pbc = readData("pbc.csv");
const names = {
  bili: "serum_bilirubin_at_baseline_mg_per_decilitre_",
  albumin: "Альбуминсывороткикровипривключениивисследование",
  protime: "プロトロンビン時間",
  age: "age",
};
const data = {
  time: pbc.time,
  status: pbc.status,
  "sex as recorded at enrolment": pbc.sex,
  ...Object.fromEntries(Object.entries(names).map(([column, name]) => [name, pbc[column]])),
};
const plan = {
  time: "time",
  event: "status",
  cause: 2,
  by: "sex as recorded at enrolment",
  at: [365, 1096, 1826],
  scores: [
    { marker: names.bili },
    { marker: `-${names.albumin}` },
    { marker: names.protime },
    { model: `cox:age+${names.bili}` },
  ],
  cvRepeats: 2,
};

let browser, page;
beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.setContent((await report(data, plan)).html);
});
afterAll(() => browser?.close());

/** The text of each element that sticks out of the page, or of the figure that it is in. */
const cutOff = (selector) =>
  page.$$eval(selector, (elements) =>
    elements.flatMap((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const room = (element.closest("figure > div > svg") ?? document.documentElement).getBoundingClientRect();
      const isCut =
        left < room.left - 1 || right > room.right + 1 || (element.matches("td") && element.scrollWidth > width + 1);
      return width > 0 && isCut ? [element.textContent] : [];
    }),
  );

test.each([
  ["screen", 1280],
  ["screen", 360],
  ["print", 680],
])("on %s at %i px, no table hides a number and no figure cuts or shrinks its text", async (media, width) => {
  await page.emulateMedia({ media });
  await page.setViewportSize({ width, height: 800 });
  expect(await page.locator("td:visible").count()).toBeGreaterThan(300);
  expect(await cutOff("td, th")).toEqual([]);
  expect(await cutOff("text")).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  const scales = await page.$$eval("figure > div > svg", (all) =>
    all.map((svg) => svg.getBoundingClientRect().width / svg.width.baseVal.valueInSpecifiedUnits).filter(Boolean),
  );
  expect(scales.length).toBeGreaterThanOrEqual(7);
  expect(Math.min(...scales)).toBeGreaterThan(0.9);
});

test("each part of a figure fits on a printed page", async () => {
  await page.emulateMedia({ media: "print" });
  const heights = await page.$$eval(".wide > svg", (all) => all.map((svg) => svg.viewBox.baseVal.height));
  expect(Math.max(...heights)).toBeLessThan((267 * 96) / 25.4);
});
