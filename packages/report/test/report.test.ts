import { evaluate, fit, parseAnalysis, survival } from "@tdroc/evaluate";
import { readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { report, summaryTable } from "../src/index.js";
import { markers, outcome, pbc } from "./read.js";

const base = { ...outcome, scores: markers("bili"), at: [1826] };
const quick = (more = {}, data = pbc, options = {}) => report(data, { ...base, ci: "none", ...more }, options);
const section = (html, heading) =>
  html
    .split(`<h2>${heading}</h2>`)[1]
    ?.split("<h2>")[0]
    .replace(/<\/?(wbr|span)>/g, "");
const kinds = ({ plots }) => plots.map(({ kind }) => kind);

test("the page gives the numbers of evaluate, every plot, and who was left out", async () => {
  const plan = { ...base, scores: markers("bili", "chol") };
  const made = await report(pbc, plan);
  const [bili, , difference] = (await evaluate(pbc, plan)).rows;
  expect(section(made.html, "Accuracy")).toContain(`${bili.lower.toFixed(3)} to ${bili.upper.toFixed(3)}`);
  expect(section(made.html, "Comparisons")).toContain(`−${(-difference.estimate).toFixed(3)}`);
  expect(section(made.html, "The cohort")).toContain(`chol (${pbc.chol.filter((x) => x === null).length})`);
  expect(kinds(made)).toEqual(["roc", "auc", "ppv", "decision", "calibration", "predictiveness", "survival"]);
  expect(summaryTable(made.result).cells[0]).toEqual(expect.arrayContaining(["bili", bili.estimate.toFixed(3)]));
  expect(made.html).not.toMatch(/<script|src=|url\(|@import|href="(?!data:)|NaN/);
});

test("it opens with the cohort, warns of no horizon that was not asked for, and ends with its analysis file", async () => {
  const plan = { ...base, at: [2500], by: "sex", level: 0.9 };
  const { document, warnings } = await report(pbc, plan);
  expect(document.parts.find(({ kind }) => kind === "heading").text).toBe("The cohort");
  expect(warnings.filter(({ code }) => code === "few-cases")).toEqual([]);
  expect(await parseAnalysis(document.parts.at(-1).text)).toEqual(plan);
});

test("a reason is a footnote, given once", async () => {
  const { document } = await report(pbc, { ...base, at: [365], by: "sex", measures: ["auc", "youden"], curves: [] });
  const { runs, notes } = document.parts.find(({ caption }) => caption?.includes("Accuracy"));
  expect(runs.map(({ rows }) => rows.map(({ mark }) => mark))).toEqual([
    [undefined, undefined],
    ["a", "a"],
  ]);
  expect(notes.filter(({ mark }) => mark)).toEqual([{ mark: "a", text: expect.stringContaining("5 or more cases") }]);
});

test("risk groups, coefficients and a test's degrees of freedom are there", async () => {
  const scores = [{ model: "cox:age" }, { model: "cox:age+rcs(bili,3)" }, { marker: "bili" }];
  const { html } = await quick({ scores, split: "tertiles", cv: "none", ci: "auto", curves: [] });
  expect(section(html, "Risk groups")).toMatch(/Log-rank test: χ² = [\d.]+ on 2 degrees of freedom/);
  expect(section(html, "Comparisons")).toContain("likelihood-ratio χ² on 2 degrees of freedom");
  expect(section(html, "Models")).toContain("Hazard ratio (95% CI)");
});

test("without intervals, no caption speaks of them", async () => {
  expect((await quick({ scores: markers("bili", "age") })).html).not.toMatch(/Shading|[Bb]ars|% CI|holds 0/);
});

test("users' text stays text", async () => {
  const odd = (name) => `</svg><i a="${name}'>&`;
  const data = { [odd("t")]: pbc.time, death: pbc.death, [odd("y")]: pbc.bili, [odd("g")]: pbc.sex.map(odd) };
  const plan = { time: odd("t"), scores: [{ marker: odd("y") }], by: odd("g") };
  const { html } = await quick(plan, data, { title: odd("title"), command: odd("command") });
  expect(html).not.toContain("<i ");
  expect(html).toContain("<h1>&lt;/svg&gt;&lt;i a=&quot;title&#39;&gt;&amp;</h1>");
});

test.each([
  [{ cases: "incident" }, ["roc", "auc", "survival"], "--cases incident"],
  [{ controlsAfter: 2500 }, ["roc", "auc", "survival"], "--controls-after"],
  [{ method: "model" }, ["roc", "auc", "ppv", "decision", "predictiveness", "survival"], "perfect by construction"],
])("under %o it leaves out only what cannot apply, and says why", async (more, expected, reason) => {
  const made = await quick(more);
  expect(kinds(made)).toEqual(expected);
  expect(section(made.html, "Not shown")).toContain(reason);
});

test("a risk column that cannot serve two horizons still gets its ROC curves", async () => {
  const made = await quick({ scores: [{ risk: "old" }], at: [1000, 1826] }, readData("acc-pbc-risk.csv"));
  expect(kinds(made)).toEqual(["roc", "auc", "ppv", "survival"]);
  expect(section(made.html, "Not shown")).toContain("A risk belongs to one horizon");
});

test("a full-likelihood model of a case-cohort sample loses only calibration", async () => {
  const plan = { event: "event", design: "cch", sampled: "sampled", scores: [{ model: "npmle:y" }], at: [1] };
  const made = await quick(plan, readData("des-cch.csv"));
  expect(kinds(made)).toEqual(["roc", "auc", "ppv", "decision", "predictiveness", "survival"]);
  expect(section(made.html, "Methods")).toMatch(/from a cohort of 2,000.*case-cohort sample/);
});

test("under influence intervals, it keeps to what has a closed form", async () => {
  const made = await quick({ ci: "influence" });
  expect(kinds(made)).toEqual(["roc", "auc", "ppv", "survival"]);
  expect(made.result.rows[0]).toMatchObject({ measure: "auc", ci: "influence" });
});

test("a fault in the plan is an error, and not an omission", async () => {
  await expect(quick({ scores: [{ marker: "bilirubin" }] })).rejects.toMatchObject({ code: "no-column" });
  await expect(quick({ at: [9000] })).rejects.toThrow("past the end of follow-up");
  await expect(quick({ cases: "incident", measures: ["brier"] })).rejects.toMatchObject({ code: "usage" });
});

test.each([
  [{}, ["uncensored came from", "No confidence intervals"], ["cross-validation", "competing"]],
  [{ method: "nne", span: 0.1 }, ["span 0.1", "Akritas 1994"], ["uncensored"]],
  [{ ci: "bootstrap", replicates: 20, level: 0.9 }, ["20 bootstrap replicates", "90%"], ["perturbation"]],
  [{ event: "status", cause: 2 }, ["competing event also counted", "Aalen and Johansen"], ["Kaplan and Meier"]],
  [
    { scores: [{ model: "cox:age+bili" }], cvRepeats: 2 },
    ["Cox 1972", "5-fold cross-validation, repeated 2"],
    ["is a marker"],
  ],
])("the methods match the plan %o", async (more, said, unsaid) => {
  const methods = section((await quick(more)).html, "Methods");
  for (const words of said) expect(methods).toContain(words);
  for (const words of unsaid) expect(methods).not.toContain(words);
});

test.each([
  ["rep-eyes.csv", { cluster: "id", at: [36] }, "394"],
  ["rep-imputed.csv", { imputation: ".imp", at: [1826] }, "first of the imputed data sets"],
  ["rep-pbc-visits.csv", { id: "id", visit: "visit", landmark: [365, 730], at: [730] }, "Accuracy at each landmark"],
  [
    "rep-pbc-periods.csv",
    { id: "id", entry: "from", time: "to", landmark: [365], at: [730] },
    "landmark 365, within 730",
  ],
  ["rep-centres.csv", { leaveOut: "centre", at: [2], ci: "auto" }, "Prediction interval for a new centre"],
])("%s gets a report, with the cohort's curve", async (file, more, words) => {
  const made = await quick(
    { event: "event", scores: markers("y"), measures: ["auc"], curves: ["roc"], ...more },
    readData(file),
  );
  expect(made.html).toContain(words);
  expect(kinds(made)).toEqual(expect.arrayContaining(["roc", "survival"]));
});

test("a saved model is split by its risk at the plan's horizon, and one without risks keeps its ROC curve", async () => {
  const save = async (model, more) => (await fit(pbc, { ...outcome, scores: [{ model }], ci: "none", ...more })).save();
  const scores = [{ saved: await save("cox:age+bili", { at: [1826] }) }];
  const [, high] = survival(pbc, { ...base, scores, split: [0.3] }).groups;
  expect(section((await quick({ scores, split: [0.3], curves: [] })).html, "Risk groups")).toContain(
    `${high.events} / ${high.size}`,
  );
  const ranked = await quick({ scores: [{ saved: await save("rank:age+bili") }] });
  expect(kinds(ranked)).toEqual(["roc", "auc", "ppv", "survival"]);
  expect(section(ranked.html, "Not shown")).toContain("does not give a risk");
});
