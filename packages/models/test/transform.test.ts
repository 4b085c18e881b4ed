import { expectClose, expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { cox, proportionalOdds, transformation } from "../src/index.js";
import { logNormal, pbc, simulateModel, sumOver, unevenWeights } from "./linear-models.js";

const tied = { ...simulateModel(150, logNormal, { ties: true }), weights: unevenWeights(150) };

test("the estimating equations give the reference values on PBC", () => {
  const { coefficients } = proportionalOdds({ ...pbc(), solver: "ee" });
  expectClose(Object.values(coefficients), [0.0545451065, 1.407375219, -1.531891447], 1e-8);
});

test.each(["npmle", "ee"])("at r = 0, %s is the Cox fit with Breslow's rule", (solver) => {
  const [fit, expected] = [transformation({ ...tied, r: 0, solver }), cox({ ...tied, ties: "breslow" })];
  expectClose(fit.fit.coefficients, expected.fit.coefficients, 1e-8);
  expectClose(fit.risk(tied.covariates, 1), expected.risk(tied.covariates, 1), 1e-8);
});

test("at r = 0 the standard errors are those of the Cox fit", () => {
  const errors = (fit) => Object.values(fit.standardErrors);
  expectClose(errors(transformation({ ...pbc(), r: 0 })), errors(cox({ ...pbc(), ties: "breslow" })), 1e-7);
});

test.each([0.3, 1, 10])("at r = %f the NPMLE solves the likelihood equations", (r) => {
  const { time, event, weights, covariates } = tied;
  const fit = transformation({ ...tied, r });
  const survival = time.map((t, i) => 1 - fit.risk(covariates, t)[i]);
  // The derivative of the likelihood by a subject's score, in which r·u/(1 + r·u) is 1 − S^r.
  const residual = (i) => weights[i] * (event[i] - ((1 + r * event[i]) * (1 - survival[i] ** r)) / r);
  for (const column of [time.map(() => 1), covariates.x, covariates.z]) {
    expectClose(
      sumOver(time, (i) => residual(i) * column[i]),
      0,
      1e-8,
    );
  }
});

test.each([1e-6, 0.3, 1, 10])("at r = %f the gridded fit solves the exact estimating equations", (r) => {
  const { time, event, weights, covariates } = tied;
  const fit = transformation({ ...tied, r, solver: "ee" });
  const hazardAt = (t) => fit.risk(covariates, t).map((risk) => -Math.log1p(-risk));
  for (const t of [0.25, 0.5, 1, 2, 3]) {
    const [before, after] = [hazardAt(t - 0.1), hazardAt(t)];
    const expected = sumOver(time, (i) => (time[i] >= t) * weights[i] * (after[i] - before[i]));
    expectClose(
      expected,
      sumOver(time, (i) => (time[i] === t) * weights[i] * event[i]),
      1e-7,
    );
  }
  for (const column of Object.values(covariates)) {
    expectClose(sumOver(time, (i) => weights[i] * column[i] * (event[i] - hazardAt(time[i])[i])) / 150, 0, 1e-8);
  }
});

test.each([
  [1, "npmle"],
  [1, "ee"],
  [3, "npmle"],
  [0.5, "ee"],
])("at r = %f, %s recovers the true coefficients and risk", (r, solver) => {
  const data = simulateModel(20_000, (score, { uniform }) => ((uniform() ** -r - 1) / r) * Math.exp(-score));
  const fit = transformation({ ...data, r, solver });
  expectClose(fit.fit.coefficients, [0.8, -0.6], 0.05);
  expectClose(fit.risk({ x: [0], z: [0] }, 1), [1 - (1 + r) ** (-1 / r)], 0.015);
});

test.each(["npmle", "ee"])("%s takes weights of very different sizes", (solver) => {
  const data = simulateModel(200, logNormal);
  const weigh = (small) => data.time.map((t, i) => (i % 3 === 0 || t > 3 ? small : 1));
  const coefficients = (small) => proportionalOdds({ ...data, weights: weigh(small), solver }).fit.coefficients;
  expectClose(coefficients(1e-14), coefficients(0), 1e-8);
});

test("only the NPMLE has a likelihood and standard errors", () => {
  const { loglik, standardErrors } = proportionalOdds({ ...pbc(), solver: "ee" });
  expect([loglik, standardErrors]).toEqual([undefined, undefined]);
});

test.each([{}, { r: -1 }, { r: 1, solver: "gehan" }])("it refuses the options %j", (options) => {
  expect(expectRefusal(() => transformation({ ...tied, ...options }), /--r|--solver/).code).toBe("usage");
});

test("a censored subject whose risk is as good as 0 does not move the estimating equations", () => {
  const data = simulateModel(400, logNormal);
  const censored = data.event.indexOf(0);
  data.covariates.x[censored] = -700;
  const coefficients = (weights) => proportionalOdds({ ...data, weights, solver: "ee" }).fit.coefficients;
  expectClose(coefficients(), coefficients(data.time.map((_, i) => +(i !== censored))), 1e-7);
});

test("a failure of the estimating equations at a very large r says that r may be the cause", () => {
  expectRefusal(() => transformation({ ...pbc(), r: 1e4, solver: "ee" }), /large --r/);
});
