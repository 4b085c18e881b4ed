import { checkOutcome } from "@tdroc/core";
import { expectClose, expectRefusal, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import {
  checkModel,
  cox,
  coxModel,
  expandTerms,
  fitModel,
  lasso,
  lassoModel,
  loadModel,
  saveModel,
  topModel,
} from "../src/index.js";
import { trainingWeights } from "../src/lasso/folds.js";

const many = readData("many.csv");
const genesOf = (data) => Object.fromEntries(Object.entries(data).filter(([name]) => name.startsWith("G")));
const inputOf = (data) => ({ time: data.time, event: data.event, covariates: genesOf(data) });
const input = inputOf(many);
const total = (values) => values.reduce((a, b) => a + b, 0);

/** The gradient of Breslow's ℓ/W by each standardised coefficient, straight from its definition. */
function naiveGradient({ time, event, entry, weights, covariates }, coefficients) {
  const score = time.map((_, i) => total(Object.entries(coefficients).map(([name, b]) => b * covariates[name][i])));
  const weight = total(weights);
  return Object.entries(covariates).map(([name, x]) => {
    const meanBy = (mass, values) => total(mass.map((m, i) => m * values[i])) / total(mass);
    const sd = Math.sqrt(
      meanBy(
        weights,
        x.map((value) => (value - meanBy(weights, x)) ** 2),
      ),
    );
    const terms = time.map((t, i) => {
      const atRisk = weights.map((w, k) => (entry[k] < t && time[k] >= t ? w * Math.exp(score[k]) : 0));
      return event[i] ? weights[i] * (x[i] - meanBy(atRisk, x)) : 0;
    });
    return { name, slope: total(terms) / weight / sd, b: (coefficients[name] ?? 0) * sd };
  });
}

describe("the lasso", () => {
  it("has glmnet's coefficients, and lists no others", () => {
    const { coefficients, standardErrors } = lasso({ ...input, lambda: 0.08 });
    expect(Object.keys(coefficients)).toEqual(["G1", "G3", "G22"]);
    expectClose(Object.values(coefficients), [0.155692298884, -0.0496904633219, -0.0805709688233], 1e-7);
    expect(standardErrors).toBeUndefined();
  });

  it.each([1, 0.4, 0])("meets the conditions of its optimum at α = %s, with weights, ties and entry", (alpha) => {
    const { time, event, entry, weight, x, z, other, count } = simulate(90, { seed: 3, ties: true });
    const data = { time, event, entry, weights: weight, covariates: { x, z, other, count, weight } };
    const lambda = 0.06;
    const { coefficients } = lasso({ ...data, alpha, lambda, keep: "count", ties: "breslow" });
    for (const { name, slope, b } of naiveGradient(data, coefficients)) {
      if (name === "count") expectClose(slope, 0, 1e-8);
      else if (b === 0) expect(Math.abs(slope)).toBeLessThan(lambda * alpha);
      else expectClose(slope, lambda * (alpha * Math.sign(b) + (1 - alpha) * b), 1e-8);
    }
  });

  it("gives the Cox model's risks as the penalty vanishes, under competing events too", () => {
    const { time, status, x, z } = simulate(200, { ties: true });
    const data = { time, event: status, cause: 1, covariates: { x, z } };
    expectClose(lasso({ ...data, lambda: 1e-9 }).risk({ x, z }, 1), cox(data).risk({ x, z }, 1), 1e-6);
  });

  it("takes whole weights for repeated rows", () => {
    const counts = many.age.map((age) => age % 3);
    const options = { lambda: 0.05, ties: "breslow" };
    const weighted = lasso({ ...input, ...options, weights: counts }).coefficients;
    const repeated = lasso({ ...inputOf(repeatRows(many, counts)), ...options }).coefficients;
    expectClose(Object.values(weighted), Object.values(repeated), 1e-7);
  });

  it("tunes alike in any order of tied rows and any unit, and passes over a constant column", () => {
    const tied = { ...many, time: many.time.map(Math.ceil) };
    const first = lasso(inputOf(tied));
    const changed = { ...tied, G1: tied.G1.map((value) => 1000 * value + 1e4), Gflat: tied.time.map(() => 7) };
    const second = lasso(inputOf(shuffleRows(changed)));
    expect(Object.keys(first.coefficients)).toContain("G1");
    expectClose(second.fit.penalty, first.fit.penalty);
    expectClose(second.risk(genesOf(changed), 2), first.risk(genesOf(tied), 2), 1e-7);
  });

  it("holds clusters out whole when it tunes", () => {
    const { cohort, weights } = checkOutcome(input);
    const clusters = cohort.rows.map((row) => row >> 2);
    const training = trainingWeights({ cohort, covariates: { names: [], columns: [] }, clusters }, weights);
    const foldOf = Array.from(weights, (_, i) => training.findIndex((fold) => fold[i] === 0));
    expect(new Set(foldOf).size).toBe(10);
    expect(foldOf).toEqual(Array.from(clusters, (cluster) => foldOf[clusters.indexOf(cluster)]));
  });

  it("says so when it selects nothing", () => {
    const fitted = lasso({ ...input, lambda: 5 });
    expect(fitted.coefficients).toEqual({});
    expect(fitted.warnings.map(({ code }) => code)).toEqual(["nothing-selected"]);
  });

  it("keeps every column of a category or a spline", () => {
    const { time, event, x, z, arm } = simulate(100);
    const data = { time, event, covariates: { x, z, arm }, formula: "rcs(x,3)+z+arm", lambda: 5 };
    expect(Object.keys(lasso({ ...data, keep: "arm,rcs(x,3)" }).coefficients)).toEqual(["x", "rcs(x,3)'", "arm=b"]);
    expectRefusal(() => lasso({ ...data, keep: "sex" }), /--keep names "sex"/);
  });

  it("meets the contract of a model", () => checkModel(lassoModel({ lambda: 0.01, ties: "breslow" })));
});

describe("the top columns", () => {
  const top = (data, options) => fitModel(topModel(coxModel(), options), data);

  it("are those with the largest score statistics, fitted as if they were the formula", () => {
    const { coefficients, standardErrors, loglik } = top(input, { top: 3 });
    expect(coefficients).toEqual(cox({ ...input, formula: "G1+G2+G3" }).coefficients);
    expect([standardErrors, loglik]).toEqual([undefined, undefined]);
  });

  it("come beside those that are kept, and skip a constant and a repeated column", () => {
    const covariates = { flat: many.Hflat, ...input.covariates, again: many.G1 };
    expect(Object.keys(top({ ...input, covariates }, { top: 2, keep: "G40" }).coefficients)).toEqual([
      "G1",
      "G3",
      "G40",
    ]);
  });

  it("are chosen without the subjects of weight 0", () => {
    const weights = many.time.map((_, i) => i % 2);
    const half = top(inputOf(repeatRows(many, weights)), { top: 8 });
    expect(top({ ...input, weights }, { top: 8 }).fit.selected).toEqual(half.fit.selected);
  });
});

it.each([
  ["lasso", lassoModel({ lambda: 0.1 })],
  ["empty lasso", lassoModel({ lambda: 5 })],
  ["top", topModel(coxModel(), { top: 2 })],
])("saves of a %s only the columns that it reads", (_, model) => {
  const { time, status, x, z, weight, count, arm } = simulate(200);
  const covariates = { x, z, weight, count, arm };
  const formula = "weight+rcs(x,4)+arm*z+factor(count)";
  const fitted = fitModel(model, { time, event: status, cause: 1, covariates, formula });
  const { terms, predictor } = loadModel(saveModel({ ...fitted, exact: true }));
  expect(loadModel(saveModel(fitted)).terms).toEqual(terms);
  expectClose(predictor.risk(expandTerms(terms, { x, z, arm }), 1), fitted.risk(covariates, 1));
});
