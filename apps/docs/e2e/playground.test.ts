import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataPath } from "@tdroc/testing";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openSite } from "./site.js";

const CLI = fileURLToPath(new URL("../../cli/dist/tdroc.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "tdroc-playground-"));
let site, page, requests, failures;

beforeAll(async () => {
  site = await openSite();
});

afterAll(async () => {
  await site?.close();
  rmSync(folder, { recursive: true });
});

beforeEach(async () => {
  page = await site.browser.newPage();
  [requests, failures] = [[], []];
  page.on("pageerror", (error) => failures.push(error));
  await page.goto(`${site.origin}/playground`, { waitUntil: "networkidle" });
  await page.getByText("Use the example").waitFor();
  page.context().on("request", (request) => requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(socket.url()));
});

// Every test also checks that nothing is sent, by the page or by its workers.
afterEach(async () => {
  await page.close();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);
  expect(failures).toEqual([]);
});

/** Runs a command line, as the playground shows it, in a folder that holds the data file. */
function tdroc(line, file) {
  copyFileSync(dataPath(file), join(folder, file));
  const script = `tdroc() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  return spawnSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" });
}

async function settled() {
  await page.locator('[aria-busy="false"] :is(.outcome, .error)').waitFor({ timeout: 60_000 });
}

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function choose(file, columns = {}, horizon = undefined) {
  await page.locator("input[type=file]").setInputFiles(dataPath(file));
  for (const [label, name] of Object.entries(columns)) await page.getByLabel(label, { exact: true }).selectOption(name);
  if (horizon) await page.getByLabel("Horizon", { exact: true }).fill(horizon);
  await settled();
}

async function expectSameReport(file) {
  const command = await download("Download the command");
  expect(tdroc(command, file).status).toBe(0);
  expect(await download("Download the report")).toBe(readFileSync(join(folder, "report.html"), "utf8"));
  return command.trim();
}

test("the example gives the numbers of the command line, and the same report", async () => {
  await page.getByText("Use the example").click();
  await settled();
  expect(await page.locator(".drop").innerText()).toContain("Therneau and Grambsch 2000");
  const command = await expectSameReport("pbc.csv");

  const measures = "--measure auc,brier,ipa --format json";
  const { rows } = JSON.parse(
    tdroc(command.replace("report", "evaluate").replace(/--out.*/, measures), "pbc.csv").stdout,
  );
  const numbers = JSON.parse(await download("Download the numbers"));
  const table = await page.locator(".outcome table").innerText();
  expect(numbers).toHaveLength(rows.length);
  for (const [k, row] of rows.entries()) {
    for (const field of ["estimate", "lower", "upper"]) {
      expect(numbers[k][field]).toBeCloseTo(row[field], 8);
      expect(table).toContain(Math.abs(row[field]).toFixed(3));
    }
  }
  const widths = await page.locator("figure img").evaluateAll((images) => images.map((image) => image.naturalWidth));
  expect(widths).toEqual(Array(7).fill(390));
  expect(await download("Download roc.svg")).toContain(`AUC ${rows[0].estimate.toFixed(3)}`);
});

test("status coding, a reversed marker and a Cox model reach the command", async () => {
  await choose("pbc.csv", { "Follow-up time": "time", Status: "status", "Marker 1": "bili" }, "1000");
  await page.getByLabel("Event value").fill("2");
  await page.getByText("Add a marker").click();
  await page.getByLabel("Marker 2", { exact: true }).selectOption("albumin");
  await page.getByLabel("Direction of marker 2").selectOption("low values");
  await page.getByLabel("Cox model", { exact: false }).and(page.getByRole("checkbox")).check();
  await page.getByLabel("Confidence intervals").uncheck();
  await settled();
  expect(await expectSameReport("pbc.csv")).toContain(
    "--cause 2 --marker bili --marker=-albumin --model cox:bili+albumin",
  );
});

test("moving the horizon ends the job under way", async () => {
  const started = page.waitForEvent("worker");
  await page.getByText("Use the example").click();
  const closed = (await started).waitForEvent("close");
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0, null, { polling: 10 });
  await page.getByLabel("Move the horizon").fill("900");
  await closed;
  await settled();
  expect(await page.locator(".command").innerText()).toContain("--at 900");
});

test("a dropped workbook is read without fetching a reader", async () => {
  const bytes = [...readFileSync(dataPath("in-book.xlsx"))];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "in-book.xlsx"));
    return transfer;
  }, bytes);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Follow-up time").selectOption("months");
  expect(await page.getByLabel("Horizon", { exact: true }).inputValue()).toMatch(/^\d/);
});

test.each([
  ["an unexplained status", "status", "bili", "1000"],
  ["a marker of text", "death", "sex", "1000"],
  ["a horizon past follow-up", "death", "bili", "9000"],
])("%s gives the error of the command line", async (_, event, marker, at) => {
  await choose("pbc.csv", { "Follow-up time": "time", Status: event, "Marker 1": marker }, at);
  const line = `tdroc report pbc.csv --time time --event ${event} --marker ${marker} --at ${at} --out report.html`;
  expect(await page.getByRole("alert").innerText()).toBe(tdroc(line, "pbc.csv").stderr.trim());
});
