import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataPath } from "@tdroc/testing";
import { expect, onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../cli/dist/tdroc.js", import.meta.url));
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const ON_DISK = new URL("../../../docs/public/playground.html", import.meta.url).href;

/** The application in a tab of its own, as a user works it. The test fails if the page or a worker asks for anything. */
export async function openApp(browser, { address = ON_DISK, width = 1280, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, ...options });
  const folder = mkdtempSync(join(tmpdir(), "tdroc-app-"));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // A request that the page's policy stops is reported here.
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("websocket", (socket) => faults.push(socket.url()));
  page
    .context()
    .on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
    );
  onTestFinished(async () => {
    await page.close();
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  });
  await page.goto(address);

  const results = page.locator("#results");
  const control = (label, scope = ".choices") => page.locator(scope).getByLabel(label, { exact: true });
  const settled = () => page.locator('#results[aria-busy="false"]').waitFor({ state: "attached", timeout: 90_000 });

  /** Puts a file in the folder: one of the test data, or one with this content. */
  function place(name, content) {
    if (content === undefined) copyFileSync(dataPath(name), join(folder, name));
    else writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  async function set(choices, scope) {
    for (const [label, value] of Object.entries(choices)) {
      const field = control(label, scope);
      await ((await field.evaluate(({ tagName }) => tagName)) === "SELECT"
        ? field.selectOption(value)
        : field.fill(value));
    }
  }

  async function download(name) {
    await settled();
    const button = page.getByRole("button", { name, exact: true }).first();
    const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return readFileSync(await file.path());
  }

  /** Runs command lines in the folder, and gives the text of a file that they wrote. */
  function shell(lines, output) {
    const env = { ...process.env, NODE: process.execPath, CLI };
    const { status, stderr } = spawnSync("sh", ["-ec", `tdroc() { "$NODE" "$CLI" "$@"; }\n${lines}`], {
      cwd: folder,
      env,
    });
    expect(status, `${lines}\n${stderr}`).toBe(0);
    return readFileSync(join(folder, output), "utf8");
  }

  return {
    ...{ page, results, control, settled, place, set, download, shell },
    async open(name, content) {
      await page.getByLabel(/^Open (a|another) file/).setInputFiles(place(name, content));
      await settled();
    },
    async mark(statuses) {
      for (const [value, mark] of Object.entries(statuses))
        await control(new RegExp(`^${value} in `)).selectOption(mark);
    },
    press: (text) => page.getByText(text, { exact: true }).first().click(),
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    /** What the results say, once they are there. No message may name a flag, or a key in code. */
    async text() {
      await settled();
      const text = await results.innerText();
      expect(text.split("To reproduce this report")[0]).not.toMatch(/(^|\s)--[a-z]|`[a-z]+/);
      return text;
    },
    /** Compares every downloaded number with those of a command that is written independently of the page. */
    async expectNumbersOf(command) {
      expectSameCells(String(await download("CSV")), shell(`${command} --out numbers.csv`, "numbers.csv"));
    },
    async expectAccessible() {
      await settled();
      await page.evaluate(AXE);
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
    /** Nothing but the preview of the data may reach past the window or its own cell. */
    async expectInView() {
      await settled();
      const cut = await page
        .locator("html, #results :is(td, th, img, p)")
        .evaluateAll((all) =>
          all
            .filter(
              (one) =>
                one.clientHeight > 0 &&
                (one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth),
            )
            .map(({ outerHTML }) => outerHTML.slice(0, 100)),
        );
      expect(cut).toEqual([]);
    },
  };
}

/** The last digits of a logarithm may differ between the browser's engine and Node's. */
export function expectSameCells(actual, expected) {
  const cellsOf = (text) => text.trim().split(/[,\n]/);
  const [ours, theirs] = [cellsOf(actual), cellsOf(expected)];
  const isSame = (cell, k) => cell === theirs[k] || Math.abs(cell - theirs[k]) <= 1e-8 * Math.max(1, Math.abs(cell));
  expect(theirs.length).toBeGreaterThan(8);
  expect(ours.map((cell, k) => (isSame(cell, k) ? theirs[k] : cell))).toEqual(theirs);
}
