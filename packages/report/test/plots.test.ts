import { curve, CURVE_KINDS, survival } from "@tdroc/evaluate/internal";
import { readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { plotCohort, plotCurve, plotSurvival } from "../src/index.js";

const pbc = readData("pbc.csv");
const outcome = { time: "time", event: "death" };
const plan = { ...outcome, scores: [{ marker: "bili" }, { marker: "-albumin" }], at: [1826], replicates: 20 };

const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);
const lines = (svg) => [...svg.matchAll(/<path d="(M[^"h]*L[^"]*)" stroke="(#\w+)"[^>]*dasharray="([^"]*)"/g)];
const resultOf = (rows) => ({ rows, n: 0, counts: {}, warnings: [], settings: {} });
const rocRow = (fpr, estimate, score = "a") => ({ curve: "roc", measure: "tpr", score, time: 1, fpr, estimate });
/** The corners of the last line drawn, on axes that run from 0 to 1. */
const corners = (svg) =>
  lines(svg)
    .at(-1)[1]
    .slice(1)
    .split("L")
    .map((pair) => pair.split(" ").map(Number))
    .map(([x, y]) => [(x - 6) / 288, (294 - y) / 288]);

test.each(CURVE_KINDS)("the %s plot has a band and a distinct line for each score", async (kind) => {
  const svg = await plotCurve(
    kind,
    await curve(kind, pbc, { ...plan, at: kind === "auc" ? [500, 1000] : plan.at, ci: "perturb" }),
  );
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  expect(svg.match(/fill-opacity/g)).toHaveLength(2);
  expect(texts(svg)).toEqual(expect.arrayContaining(["bili", "-albumin"]));
  const [first, second] = lines(svg).slice(-2);
  expect(first[2]).not.toBe(second[2]);
  expect(first[3]).not.toBe(second[3]);
});

test("the area under the drawn ROC curve is the AUC", async () => {
  const one = { ...outcome, scores: [{ marker: "bili" }], at: [1826], ci: "none" };
  const points = corners(await plotCurve("roc", await curve("roc", pbc, one)));
  const area = points.slice(1).reduce((sum, [x, y], k) => sum + ((x - points[k][0]) * (y + points[k][1])) / 2, 0);
  expect(area).toBeCloseTo((await curve("auc", pbc, one)).rows[0].estimate, 3);
});

test("a curve of a million points is a small file, and keeps a narrow spike", async () => {
  const rows = Array.from({ length: 1e6 }, (_, i) => rocRow(i / 1e6, i === 250_000 ? 1 : Math.sqrt(i / 1e6)));
  const svg = await plotCurve("roc", resultOf(rows));
  expect(svg.length).toBeLessThan(20_000);
  expect(corners(svg)).toContainEqual([0.25, 1]);
});

test("horizons and groups get panels, but one score overlays a few", async () => {
  const panels = async (more) =>
    (await plotCurve("roc", await curve("roc", pbc, { ...plan, replicates: undefined, ci: "none", ...more }))).match(
      /<svg x=/g,
    );
  expect(await panels({ at: [1000, 2000], by: "sex" })).toHaveLength(4);
  expect(await panels({ at: [1000, 2000], scores: [{ marker: "bili" }] })).toHaveLength(1);
});

test("an undefined curve gives its reason", async () => {
  const rows = [rocRow(0, 0), rocRow(1, 1), { ...rocRow(0, null, "b"), reason: "There are no cases." }];
  expect(texts(await plotCurve("roc", resultOf(rows)))).toContain("There are no cases.");
});

test("a long label is wrapped whole, and markup in it stays text", async () => {
  const long = `cox:${"haemoglobin+".repeat(12)}${"W".repeat(50)}`;
  const svg = await plotCurve("roc", resultOf([rocRow(0, 0, long), rocRow(1, 1, "<b>&\u0001")]));
  expect(texts(svg).join("")).toContain(long);
  expect(Math.max(...texts(svg).map((text) => text.length))).toBeLessThan(45);
  expect(texts(svg)).toContain("&lt;b&gt;&amp;\ufffd");
});

test("a result without the curve is refused", async () => {
  await expect(plotCurve("ppv", resultOf([rocRow(0, 0)]))).rejects.toThrow("holds no ppv curve");
  await expect(plotSurvival(resultOf([]))).rejects.toThrow("holds no survival curve");
});

test("numbers at risk are those still followed at each tick", async () => {
  const shown = texts(await plotCohort(pbc, { ...outcome, by: "sex" })).join("|");
  for (const sex of ["f", "m"]) {
    const counts = [0, 1000, 2000, 3000, 4000].map(
      (t) => pbc.time.filter((x, i) => x >= t && pbc.sex[i] === sex).length,
    );
    expect(shown).toContain(`sex = ${sex}|${counts.join("|")}`);
  }
});

test("a number at risk that is not at its tick says when it is", async () => {
  const result = survival({ time: [1.1, 2.05, 3, 5], death: [1, 1, 0, 1] }, outcome);
  expect(texts(await plotSurvival(result)).join("|")).toContain("Number at risk|4|4|3|1|at 1.1|at 2.05");
});

test("competing events turn survival into cumulative incidence", async () => {
  expect(await plotSurvival(survival(pbc, outcome))).toContain("event-free");
  expect(await plotSurvival(survival(pbc, { time: "time", event: "status", cause: 2 }))).toContain(
    "Cumulative incidence",
  );
});
