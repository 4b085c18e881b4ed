import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ON_DISK, openApp } from "./app.js";
import { openSite } from "./site.js";

let site;

beforeAll(async () => {
  site = await openSite();
});

afterAll(() => site?.close());

test.each(["a disk", "a static host"])(
  "from %s, long work shows first estimates, uses more cores, and can be cancelled",
  async (place) => {
    const app = await openApp(site.browser, { address: place === "a disk" ? ON_DISK : `${site.origin}/playground` });
    const { page } = app;
    app.place("pbc.csv");
    await app.press("Use the example");

    await app.set({ "Add a measure": "brier" });
    await app.unfold("Intervals");
    await app.set({ Threads: "2", Intervals: "perturb", Replicates: "90000" });
    await page.getByText("First estimates").waitFor();
    expect(await app.results.innerText()).toMatch(/bili\s+0\.8\d\d/);
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(2);
    const bar = await page.getByRole("progressbar").boundingBox();
    expect(bar.y).toBeLessThan(800);
    await app.press("Cancel");
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBeLessThan(2);

    const helper = page.waitForEvent("worker", () => page.workers().length === 2);
    await app.set({ Replicates: "2000" });
    await helper;
    await app.expectNumbersOf(
      "tdroc evaluate pbc.csv --time time --event death --unit days --at 5y --marker bili --marker=-albumin --measure auc,brier --ci perturb --replicates 2000 --threads 1",
    );
  },
);

test("the site leads to the application, which offers itself as one file", async () => {
  const page = await site.browser.newPage();
  await page.goto(`${site.origin}/browser.html`, { waitUntil: "networkidle" });
  await page.locator(".vp-doc").getByRole("link", { name: "Open the app" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save for offline use", { exact: true }).and(page.getByRole("link")).click(),
  ]);
  expect(readFileSync(await file.path()).equals(readFileSync(new URL(ON_DISK)))).toBe(true);
  await page.goBack();
  await page.getByRole("heading", { name: "In the browser" }).waitFor();
  await page.close();
});

test("it works by keyboard alone", async () => {
  const app = await openApp(site.browser);
  const { keyboard } = app.page;
  async function tabTo(target) {
    await target.waitFor({ state: "attached" });
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(60);
      await keyboard.press("Tab");
    }
  }
  // Playwright starts to intercept the dialog a moment after it is asked to, and a key press can come sooner.
  const opening = app.page.waitForEvent("filechooser");
  await tabTo(app.page.getByLabel("Open a file"));
  const [chooser] = await Promise.all([opening, keyboard.press("Space")]);
  await chooser.setFiles(app.place("in-clean.csv"));
  for (const [label, typed] of Object.entries({
    "Follow-up time": "months",
    Status: "died",
    "Marker 1": "crp",
    Horizons: "12",
  })) {
    await tabTo(app.control(label));
    await keyboard.type(typed);
  }
  await app.settled();
  await tabTo(app.page.getByRole("button", { name: "CSV" }));
  const [file] = await Promise.all([app.page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/auc,crp,12,0\.\d/);
});

test.each([
  [1280, "light"],
  [360, "dark"],
])("at %i px in %s colours it is accessible, and shows every number", async (width, colorScheme) => {
  const app = await openApp(site.browser, { width, colorScheme });
  await app.press("Use the example");
  await app.press("Add a model");
  await app.page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await app.expectAccessible();
  expect(await app.page.locator(".choices").innerText()).not.toMatch(/(^|\s)--[a-z]/);
  for (const question of ["Accuracy", "Risk groups", "Model", "Report"]) {
    await app.press(question);
    await app.expectInView();
  }
  await app.expectAccessible();
});
