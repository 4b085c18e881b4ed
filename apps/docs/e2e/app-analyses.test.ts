import { readFileSync } from "node:fs";
import { readTable } from "@tdroc/io";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectSameCells, openApp } from "./app.js";
import { launchBrowser } from "./site.js";

const PBC = "pbc.csv --time time --event death";
const OUTCOME = { "Follow-up time": "time", Status: "death" };
let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

test("three choices give an answer, which can be taken away in every form", async () => {
  const app = await openApp(browser);
  await app.open("pbc.csv");
  expect(await app.page.locator(".preview").innerText()).toMatch(/chol\s+numbers\s+28 missing/);
  await app.set({ ...OUTCOME, "Marker 1": "bili" });
  expect(await app.text()).toMatch(
    /Area under the ROC curve \(bili, t = 2000\): 0\.8\d \(95% CI.*312 subjects.*Cases.*Controls/s,
  );
  await app.expectNumbersOf(`tdroc evaluate ${PBC} --marker bili --at 2000`);

  await app.set({ "Unit of time": "days", Horizons: "1y,5y", Cutoff: "2" });
  const rates = "tpr@cutoff=2,fpr@cutoff=2,ppv@cutoff=2,npv@cutoff=2";
  await app.expectNumbersOf(`tdroc evaluate ${PBC} --marker bili --unit days --at 1y,5y --measure auc,${rates}`);
  const [workbook, sheet] = [await readTable(await app.download("Excel")), await readTable(await app.download("CSV"))];
  expect(workbook.columns.estimate).toEqual(sheet.columns.estimate);
  const shown = await app.text();
  for (const field of ["estimate", "lower", "upper"])
    for (const value of sheet.columns[field]) expect(shown).toContain(value.toFixed(3));

  expect(String(await app.download("SVG of ROC curve."))).toBe(app.shell(await app.download("Command"), "roc.svg"));
  const png = await app.download("PNG of ROC curve.");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > 1000]).toEqual(["PNG", true]);

  await app.press("Make a full report");
  const numbersIn = (html) => String(html).match(/<td>.*?<\/td>/g);
  expect(numbersIn(await app.download("Web page"))).toEqual(
    numbersIn(app.shell(await app.download("Command"), "report.html")),
  );
  expect((await app.download("Word")).toString("latin1")).toMatch(/^PK.*word\/document\.xml/s);
  await app.text();
});

test("a model takes logarithms and categories, is validated, and can be saved and judged again", async () => {
  const app = await openApp(browser);
  await app.open("pbc.csv");
  await app.set({ "Follow-up time": "time", Status: "status", "Marker 1": "bili", Horizons: "1826" });
  expect(await app.text()).toContain("mark the status “1” and “2”");
  await app.mark({ 2: "event" });
  await app.press("Add a model");
  await app.set({
    "How bili enters model 2": "logarithm",
    "Add a variable to model 2": "trt",
    "How trt enters model 2": "categories",
  });
  const [study, model] = [
    "pbc.csv --time time --event status --cause 2 --at 1826",
    "--model 'cox:log(bili)+factor(trt)'",
  ];
  expect(await app.text()).toMatch(/Competing.*cross-validat/is);
  await app.expectNumbersOf(`tdroc evaluate ${study} --marker bili ${model}`);

  await app.press("Model");
  await app.expectNumbersOf(`tdroc fit ${study} ${model}`);
  const saved = app.place("model.json", await app.download("Model"));
  await app.press("Accuracy");
  await app.set({ "Kind of predictor 2": "Saved model" });
  await app.page.getByLabel("Saved model 2").setInputFiles(saved);
  await app.expectNumbersOf(`tdroc evaluate ${study} --marker bili --load model.json`);
});

test("each other question gives the numbers of its command", async () => {
  const app = await openApp(browser);
  app.place("pbc.csv");
  await app.press("Use the example");
  const study = `${PBC} --unit days`;
  await app.press("Curves");
  await app.set({ Curve: "Decision curve" });
  await app.expectNumbersOf(`tdroc curve decision ${study} --at 5y --marker bili --marker=-albumin`);
  await app.press("Risk groups");
  await app.set({ "Split at": "tertiles" });
  await app.expectNumbersOf(`tdroc survival ${study} --at 5y --marker bili --split tertiles`);
  await app.set({ Groups: "sex" });
  await app.expectNumbersOf(`tdroc survival ${study} --at 5y --by sex`);
  expect(await app.text()).toContain("Not used: “Scores”");
  await app.set({ Groups: "" });
  await app.press("Many markers");
  await app.set({ Markers: "bili,al*" });
  await app.expectNumbersOf(`tdroc screen ${study} --at 5y --markers 'bili,al*'`);
  await app.press("Cohort");
  await app.set({ Groups: "sex" });
  await app.expectNumbersOf(`tdroc describe ${study} --by sex`);
});

test("a case-cohort sample is recognised, and described beside the message", async () => {
  const app = await openApp(browser);
  await app.open("des-cch.csv");
  await app.set({ "Follow-up time": "time", Status: "event", "Marker 1": "y", Horizons: "1" });
  expect(await app.text()).toContain("looks like a case-cohort");
  await app.set({ Sampled: "sampled" }, ".problem");
  expect(await app.text()).toContain("“Sampled” needs “Study design”");
  await app.set({ "Study design": "cch" }, ".problem");
  await app.expectNumbersOf(
    "tdroc evaluate des-cch.csv --time time --event event --marker y --at 1 --design cch --sampled sampled",
  );
});

test("choices are saved as an analysis file, which the command line reads", async () => {
  const app = await openApp(browser);
  await app.open("rep-pbc-visits.csv");
  const analysis =
    "time: time\nevent: event\nid: id\nvisit: visit\nlandmark: 365,730\nat: [1000]\nlevel: 0.9\nmeasures: [auc, tpr@fpr=0.1]\nscores:\n  - marker: y\n";
  await app.page.getByLabel("Load choices").setInputFiles(app.place("given.yaml", analysis));
  await app.results.getByText("90% interval").first().waitFor();
  await app.expectNumbersOf("tdroc evaluate rep-pbc-visits.csv --plan given.yaml");
  app.place("saved.yaml", await app.download("Save choices"));
  expectSameCells(
    String(await app.download("CSV")),
    app.shell("tdroc evaluate rep-pbc-visits.csv --plan saved.yaml --out x.csv", "x.csv"),
  );
});

test("a plug-in runs in the page", async () => {
  const app = await openApp(browser);
  await app.open("pbc.csv");
  const plugin = app.place(
    "weibull.mjs",
    readFileSync(new URL("../../../examples/weibull/weibull.mjs", import.meta.url)),
  );
  await app.page
    .getByLabel("Load choices")
    .setInputFiles(app.place("a.yaml", "time: time\nevent: death\nmodel: weibull:age+albumin\n"));
  await app.press("Model");
  await app.unfold("Models");
  await app.page.getByLabel("Plug-ins").setInputFiles(plugin);
  await app.expectNumbersOf(`tdroc fit ${PBC} --model weibull:age+albumin --plugin weibull.mjs`);
});
