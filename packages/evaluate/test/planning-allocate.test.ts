import { expectClose, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { designAllocate, designSample, evaluate, fit, simulateCohort } from "../src/index.js";

const cohort = simulateCohort({ cohort: 800, hr: [3, 1], correlation: 0.7, censor: [0.5, 2] });
const outcome = { time: "time", event: "event" };
const auc = { ...outcome, scores: [{ marker: "y1" }], at: [1] };
const coef = { ...outcome, scores: [{ model: "cox:y1" }], measures: ["coef@term=y1"] };
const budget = { strata: ["z2"], size: 200 };

const strata = ({ rows }, field) => rows.filter(({ measure }) => measure === "fraction").map((row) => row[field]);
const valueOf = ({ rows }, name) => rows.find(({ measure }) => measure === name)?.estimate;

test("a pilot gives the fractions of R's survival::cch", async () => {
  const result = await designAllocate(readData("des-nwtco.csv"), {
    ...outcome,
    design: "cch",
    sampled: "sampled",
    strata: ["local"],
    scores: [{ model: "cox:stage+unfav+age" }],
    measures: ["coef@term=unfav"],
    size: 900,
    allCases: true,
  });
  expect(strata(result, "group")).toEqual(["case/0", "case/1", "noncase/0", "noncase/1"]);
  expectClose(strata(result, "estimate"), [1, 1, 0.0866189, 0.2048527], 0.002);
});

test("with everybody measured, the planned error is that of the analysis", async () => {
  const { rows } = await evaluate(cohort, auc);
  const planned = await designAllocate(cohort, { ...auc, ...budget });
  expectClose([planned.target.estimate, valueOf(planned, "se-full")], [rows[0].estimate, rows[0].se]);
  const fitted = await fit(cohort, { ...outcome, scores: coef.scores, ci: "influence" });
  expectClose(valueOf(await designAllocate(cohort, { ...coef, ...budget }), "se-full"), fitted.rows[0].se);
});

test("proportional sampling of the equivalent size is as precise as the optimum", async () => {
  const result = await designAllocate(cohort, { ...auc, ...budget });
  const added = (name) => valueOf(result, name) ** 2 - valueOf(result, "se-full") ** 2;
  const shrinkage = (800 / valueOf(result, "equivalent-size") - 1) / (800 / 200 - 1);
  expect(shrinkage).toBeLessThan(1);
  expectClose(added("se-proportional") * shrinkage, added("se-optimal"), 1e-12);
});

test.for([auc, coef])("replicates find the SDs of the closed form for %j", async (plan) => {
  const closed = strata(await designAllocate(cohort, { ...plan, ...budget }), "sd");
  const resampled = await designAllocate(cohort, { ...plan, ...budget, ci: "perturb", replicates: 400 });
  // The SD of 400 replicates has a relative error of 3.5%.
  expectClose(
    strata(resampled, "sd").map((sd, l) => sd / closed[l]),
    [1, 1, 1, 1],
    0.12,
  );
});

test("a measure with no closed form is planned for, and its sizes can be drawn", async () => {
  const result = await designAllocate(cohort, { ...auc, ...budget, method: "nne", replicates: 20 });
  expect(result.settings).toMatchObject({ intervals: ["perturb"], replicates: 20 });
  expect(valueOf(result, "se-optimal")).toBeUndefined();
  expect(designSample(cohort, { ...outcome, design: "cch", strata: ["z2"], sizes: result.sizes }).n).toBe(200);
});

test("a stratum that gets too few for its variance is warned of", async () => {
  const { warnings } = await designAllocate(cohort, { ...auc, ...budget, size: 36 });
  expect(warnings.map(({ code }) => code)).toContain("thin-allocation");
});

test("a cohort with a missing score is refused", async () => {
  const gappy = { ...cohort, y1: cohort.y1.map((value, row) => (row === 4 ? NaN : value)) };
  await expect(designAllocate(gappy, { ...auc, ...budget })).rejects.toThrow(/row 5.*`design` cch/);
});

test.for([
  [{ ...auc, size: 801 }, /--size/],
  [{ ...auc, at: [0.5, 1] }, /one number/],
  [{ ...auc, measures: ["auc", "brier"] }, /one measure/],
  [{ ...auc, scores: [{ marker: "y1" }, { marker: "y2" }] }, /one score/],
  [{ ...auc, design: "ncc" }, /--design/],
  [{ ...auc, sampled: "z1" }, /--design cch/],
  [{ ...auc, by: "z1" }, /no option "by"/],
  [{ ...auc, method: "nne", ci: "influence" }, /no closed form/],
  [{ ...coef, at: [1] }, /--at/],
  [{ ...coef, method: "km" }, /--method/],
  [{ ...coef, measures: ["coef@term=y2"] }, /terms y1/],
  [{ ...coef, scores: [{ model: "npmle:y1" }] }, /Use cox/],
])("wrong usage %# is refused", async ([plan, message]) => {
  const refusal = { code: "usage", template: expect.stringMatching(message) };
  await expect(designAllocate(cohort, { ...budget, ...plan })).rejects.toMatchObject(refusal);
});
