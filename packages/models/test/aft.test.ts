import { expectClose, expectRefusal, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { acceleratedFailureTime } from "../src/index.js";
import { logNormal, simulateModel, sumOver, unevenWeights } from "./linear-models.js";

const { time, death, w, age, bili, albumin } = readData("mod-pbc.csv");
const weighted = { time, event: death, weights: w };
const logBili = bili.map(Math.log);

test("Gehan's estimator gives the exact minimum on weighted PBC", () => {
  const { fit } = acceleratedFailureTime({ ...weighted, covariates: { age, logBili, albumin } });
  expectClose(fit.coefficients, [-0.03686606786, -0.7539448689, 0.6194532091], 1e-7);
});

test("Buckley–James gives the reference values on weighted PBC", () => {
  const { fit } = acceleratedFailureTime({ ...weighted, covariates: { logBili, albumin }, solver: "buckley-james" });
  expectClose(fit.coefficients, [-0.6939184336, 0.6562620974], 1e-8);
});

test.each([false, true])("no nearby point has a smaller Gehan loss (discrete data: %s)", (ties) => {
  const data = { ...simulateModel(80, logNormal, { ties }), weights: unevenWeights(80) };
  const [x, z] = Object.values(data.covariates).map((column) => (ties ? column.map(Math.round) : column));
  const loss = (a, b) => {
    const e = data.time.map((t, i) => Math.log(t) - a * x[i] - b * z[i]);
    const row = (i) => sumOver(e, (j) => data.weights[j] * Math.max(e[j] - e[i], 0));
    return sumOver(e, (i) => data.weights[i] * data.event[i] * row(i));
  };
  const [a, b] = acceleratedFailureTime({ ...data, covariates: { x, z } }).fit.coefficients;
  for (let k = 0; k < 48; k++) {
    const angle = (k * Math.PI) / 24;
    expect(loss(a + 1e-5 * Math.cos(angle), b + 1e-5 * Math.sin(angle))).toBeGreaterThan(loss(a, b) - 1e-9);
  }
});

test("without censoring, Buckley–James is least squares and the risk is the share of residuals", () => {
  const data = { time: [1, 4, 8, 32], event: [1, 1, 1, 1], covariates: { x: [0, 0, 1, 1] } };
  const fit = acceleratedFailureTime({ ...data, solver: "buckley-james" });
  expectClose(fit.coefficients.x, Math.log(8));
  expectClose(fit.score({ x: [1] }), [-Math.log(8)]);
  expectClose(fit.risk({ x: [0, 1] }, 10), [1, 0.5]);
  expectClose(fit.risk({ x: [0] }, 0), [0]);
});

test.each(["gehan", "buckley-james"])("%s recovers the true coefficients and risk", (solver) => {
  const fit = acceleratedFailureTime({ ...simulateModel(10_000, logNormal), solver });
  expectClose(fit.fit.coefficients, [-0.8, 0.6], 0.035);
  expectClose(fit.risk({ x: [0], z: [0] }, 1), [0.5], 0.02);
});

test("a time of 0 is refused, unless its weight is 0", () => {
  const data = { time: [0, 1, 2, 3, 5], event: [1, 1, 1, 1, 1], covariates: { x: [9, 0, 1, 0, 1] } };
  expectRefusal(() => acceleratedFailureTime(data), /positive/);
  const { coefficients } = acceleratedFailureTime({ ...data, weights: [0, 1, 1, 1, 1], solver: "buckley-james" });
  expectClose(coefficients.x, Math.log(10 / 3) / 2);
});
