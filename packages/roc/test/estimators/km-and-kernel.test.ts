import { aalenJohansen, conditionalSurvival, kaplanMeier } from "@tdroc/survival";
import { expectClose, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { kernelEstimator } from "../../src/estimators/kernel.js";
import { kmEstimator } from "../../src/estimators/km.js";
import { aucOverTime, rocCurve } from "../../src/index.js";
import { byRow, scoredCohort } from "./scored.js";

const inputOf = ({ time, status, entry, marker }, weights?) => ({
  time,
  event: status,
  cause: 1,
  entry,
  marker,
  weights,
});

describe("reference values", () => {
  const { time, censor, mayoscore4, mayoscore5 } = readData("mayo.csv");
  test.each([
    [{ method: "km" }, 0.917398119122],
    [{ method: "nne", span: 0.05, window: "symmetric" }, 0.932724075387],
    [{ method: "nne", kernel: "uniform", bandwidth: 1.36486 }, 0.887731564099],
    [{ method: "nne", span: 0.1, window: "asymmetric", marker: mayoscore5, horizon: 1826 }, 0.915740827142],
    [{ method: "nne", span: 0.026, marker: mayoscore5, horizon: 1826 }, 0.902467697798],
  ])("case %# agrees with R's survivalROC on the Mayo data", (options, auc) => {
    expectClose(rocCurve({ time, event: censor, marker: mayoscore4, horizon: 365, ...options }).auc, auc);
  });

  test("cna agrees with R's survfit under kernel weights", () => {
    const { time, event, x, w } = readData("acc-smooth.csv");
    const smoothing = { kernel: "epanechnikov", bandwidth: 0.6 };
    const { auc } = rocCurve({ time, event, marker: x, weights: w, horizon: 4, method: "cna", ...smoothing });
    expectClose(auc, 0.581865976707);
  });
});

describe.each([false, true])("with weights, entry and competing events (ties: %s)", (ties) => {
  const data = simulate(120, { ties });
  const input = inputOf(data, data.weight);
  const scored = scoredCohort(input);

  test("the km masses above a cutoff are the weight there times its Aalen–Johansen estimate", () => {
    const { cases, competing, eventFree } = kmEstimator(scored, [1.5])(1.5);
    for (const cutoff of new Set(data.marker)) {
      const above = (values) => values.reduce((sum, value, i) => sum + value * Number(data.marker[i] >= cutoff), 0);
      const { marker, ...outcome } = input;
      const subset = { ...outcome, weights: data.weight.map((w, i) => w * Number(marker[i] >= cutoff)) };
      const [incidence, survival] = [aalenJohansen(subset).at(1.5), kaplanMeier(subset).at(1.5)];
      expectClose(
        [cases, competing, eventFree].map((masses) => above(byRow(scored, masses)) / above(data.weight)),
        [incidence, 1 - incidence - survival, survival],
      );
    }
  });

  test.each([
    ["nne", "kaplan-meier"],
    ["cna", "nelson-aalen"],
  ])("the %s masses split each weight by the conditional curves", (method, estimator) => {
    const { cases, eventFree } = kernelEstimator(method, {})(scored, [1.5])(1.5);
    const { marker, survival, incidence } = conditionalSurvival({ ...input, horizon: 1.5, estimator });
    const split = (chances) => data.weight.map((w, i) => w * chances[marker.indexOf(data.marker[i])]);
    expectClose(byRow(scored, cases), split(incidence));
    expectClose(byRow(scored, eventFree), split(survival));
  });

  test.each([
    ["km", kmEstimator],
    ["nne", kernelEstimator("nne", { span: 0.1 })],
    ["a Gaussian cna", kernelEstimator("cna", { bandwidth: 0.3 })],
  ])("%s treats a replicate's weight of 0 as absent", (_, estimator) => {
    const replicate = scoredCohort(input, (weight, i) => weight * (i % 3));
    const subset = scoredCohort({ ...input, weights: byRow(replicate, replicate.weights) });
    const [masses, expected] = [replicate, subset].map((each) => estimator(each, [1])(1));
    for (const state of ["cases", "competing", "eventFree"]) {
      expectClose(byRow(replicate, masses[state]), byRow(subset, expected[state], 120));
    }
  });

  test("a replicate keeps the default span of the original data", () => {
    const replicate = () => scoredCohort(input, (weight, i) => weight * (i % 2));
    const cases = (smoothing) => kernelEstimator("nne", smoothing)(replicate(), [1])(1).cases;
    expectClose(cases({}), cases({ span: 0.25 / Math.cbrt(120) }));
  });

  test.each([{ method: "km" }, { method: "nne", span: 0.1 }, { method: "cna", span: 0.1 }])(
    "%j ignores row order and increasing transforms, and reads weights as repeats",
    (options) => {
      // Without entry, whose groups of the score go by the number of rows.
      const auc = (rows, weights?) =>
        rocCurve({ ...inputOf(rows, weights), entry: undefined, ...options, horizon: 1 }).auc;
      const transformed = { ...data, marker: data.marker.map((y) => Math.exp(3 * y)) };
      expectClose(auc(shuffleRows(repeatRows(transformed, data.count))), auc(data, data.count));
    },
  );

  test.each(["km", "nne", "cna"])("%s gives a constant score one half", (method) => {
    expectClose(rocCurve({ ...input, marker: data.marker.map(() => 3), horizon: 1, method }).auc, 0.5);
  });
});

describe("many horizons", () => {
  test.each(["km", "nne"])("%s gives the same results in blocks as one at a time", (method) => {
    const input = { ...inputOf(simulate(6000)), method };
    const horizons = Array.from({ length: 450 }, (_, k) => 0.1 + k * 0.004);
    const { auc } = aucOverTime({ ...input, horizons });
    for (const k of [0, 200, 400, 449]) expectClose(auc[k], rocCurve({ ...input, horizon: horizons[k] }).auc);
  });

  test("share a result between events, and can be asked for in any order", () => {
    const input = { time: [1, 2, 3, 4], event: [1, 0, 1, 0], marker: [4, 3, 2, 1] };
    const massesAt = kmEstimator(scoredCohort(input), [0.5, 1, 2.5, 3]);
    expectClose(massesAt(3).cases, [1, 0, 2, -0.5]);
    expect(massesAt(1)).toBe(massesAt(2.5));
    expectClose(massesAt(2.5).cases, [1, 0, 0, 0]);
    expectClose(massesAt(0.5).eventFree, [1, 1, 1, 1]);
  });
});
