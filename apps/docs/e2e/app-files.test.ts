import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dataPath } from "@tdroc/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openApp } from "./app.js";
import { launchBrowser } from "./site.js";

let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

const choices = (time, status, marker, at) => ({
  "Follow-up time": time,
  Status: status,
  "Marker 1": marker,
  Horizons: at,
});

test("statuses are marked, and repeated ids are settled beside the message", async () => {
  const app = await openApp(browser);
  await app.open("file-adtte.csv");
  await app.set(choices("AVAL", "CNSR", "y", "500"));
  await app.mark({ 0: "event", 1: "censored", 2: "missing" });
  expect(await app.text()).toContain('Column "USUBJID" has only');
  await app.expectAccessible();
  await app.set({ "Keep rows where": "PARAMCD", "Value of PARAMCD": "OS" }, ".problem");
  await app.expectNumbersOf(
    "tdroc evaluate file-adtte.csv --time AVAL --event CNSR --marker y --at 500 --cause 0 --censored 1 --missing CNSR=2 --where PARAMCD=OS",
  );
  expect(await app.text()).toContain("Left out");
});

test("dates, their order, and a second column of times are asked for", async () => {
  const app = await openApp(browser);
  await app.open("file-dates-unclear.csv");
  await app.set(choices("seen", "event", "y", "700"));
  await app.set({ "Start date": "enrolled" }, ".problem");
  await app.set({ "End date": "seen" });
  await app.set({ "Order of dates": "dmy" }, ".problem");
  await app.expectNumbersOf(
    "tdroc evaluate file-dates-unclear.csv --start enrolled --end seen --date-order dmy --event event --marker y --at 700",
  );

  await app.open("file-gdc.csv");
  await app.press("I have follow-up times instead");
  await app.set({ "Follow-up time": "to_death", Status: "status" });
  await app.mark({ Dead: "event", Alive: "censored" });
  await app.set({ "Follow-up time, column 2": "to_visit" }, ".problem");
  await app.expectNumbersOf(
    "tdroc evaluate file-gdc.csv --time to_death,to_visit --event status --cause Dead --censored Alive --marker y --at 700",
  );
});

test("the encoding and the decimal mark are asked for when a column in use needs them", async () => {
  const app = await openApp(browser);
  await app.open("fmt-1252.csv");
  await app.set({ ...choices("time", "death", "bili", "1826"), Groups: "site" });
  await app.set({ Encoding: "windows-1252" }, ".problem");
  expect(await app.text()).toContain("Zürich");

  await app.press("Clear");
  const lines = Array.from({ length: 40 }, (_, k) => `${k + 1}\t${k % 3 ? 1 : 0}\t${1 + ((k * 7) % 9)},${100 + k}`);
  await app.open("commas.tsv", ["time\tdeath\ty", ...lines].join("\n"));
  await app.set(choices("time", "death", "y", "20"));
  await app.set({ "Decimal mark": "," }, ".problem");
  await app.expectNumbersOf("tdroc evaluate commas.tsv --time time --event death --marker y --at 20 --decimal ,");
});

test("a sheet is chosen, and a dropped gzip file of several members opens", async () => {
  const app = await openApp(browser);
  await app.open(
    "sheets.xlsx",
    readFileSync(new URL("../../../packages/io/test/fixtures/sheets.xlsx", import.meta.url)),
  );
  expect(await app.page.locator(".preview").innerText()).not.toContain("12.34");
  await app.set({ Sheet: "Validation" }, ".file");
  await app.page.getByRole("cell", { name: "12.34" }).waitFor();
  await app.press("Clear");

  const text = readFileSync(dataPath("pbc.csv"));
  const bytes = [...gzipSync(text.subarray(0, 9000)), ...gzipSync(text.subarray(9000))];
  const dataTransfer = await app.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "pbc.csv.gz"));
    return transfer;
  }, bytes);
  await app.page.locator("main").dispatchEvent("drop", { dataTransfer });
  await app.page.getByText("312 rows, 21 columns").waitFor();
});

test("a second file is joined, also when its subjects are in columns", async () => {
  const app = await openApp(browser);
  await app.open("file-outcomes.csv");
  await app.unfold("a second file");
  await app.set({ "Subject id": "patient_id" });
  await app.page.getByLabel("Second file").setInputFiles(app.place("file-matrix.csv"));
  await app.set({ "Characters of the id": "3" });
  await app.control("Subjects are in columns").check();
  await app.set(choices("time", "event", "y", "700"));
  await app.expectNumbersOf(
    "tdroc evaluate file-outcomes.csv --id patient_id --join file-matrix.csv --id-prefix 3 --transpose --time time --event event --marker y --at 700",
  );
});

test("nothing typed is lost or changed, and no data are stored", async () => {
  const app = await openApp(browser);
  const clean = readFileSync(dataPath("in-words.csv"), "utf8");
  await app.open("study.csv", clean.replace("6.9", "high"));
  await app.set(choices("months", "died", "crp", "12"));
  await app.mark({ Dead: "event", Alive: "censored" });
  expect(await app.text()).toContain('"high"');
  await app.set({ "Follow-up time": "crp", Status: "id" });
  await app.set({ "Follow-up time": "months", Status: "died" });
  await app.open("study.csv", clean);
  const answer = await app.text();
  expect(answer).toContain("(crp, t = 12)");

  await app.press("Clear");
  await app.press("Undo");
  await app.page.goto("about:blank");
  await app.page.goBack();
  expect(await app.page.evaluate(() => JSON.stringify([sessionStorage, localStorage, document.cookie]))).not.toMatch(
    /P01|6\.9/,
  );
  await app.open("study.csv", clean);
  expect(await app.text()).toBe(answer);
});

test("names stay text, and long ones hide no number", async () => {
  const app = await openApp(browser, { width: 360 });
  const [hostile, long] = ["<img src=x onerror=alert(1)>", "serum_bilirubin_at_enrolment_in_mg_per_decilitre"];
  await app.open(
    "names.csv",
    readFileSync(dataPath("pbc.csv"), "utf8").replace("bili", long).replace("protime", hostile),
  );
  await app.set(choices("time", "death", hostile, "1000,1826"));
  await app.press("Add a model");
  await app.set({ "Add a variable to model 2": long });
  expect(await app.text()).toContain(`${hostile}, t = 1000`);
  for (const width of [360, 1280]) {
    await app.page.setViewportSize({ width, height: 800 });
    await app.expectInView();
  }
});
