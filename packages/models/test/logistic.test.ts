import { checkOutcome } from "@tdroc/core";
import { expectClose, expectRefusal, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { logisticModel, timeSpecificGlm } from "../src/index.js";
import { pbc, simulateModel } from "./linear-models.js";

test("the cloglog link gives the reference values on PBC", () => {
  const { coefficients } = timeSpecificGlm({ ...pbc(), horizon: 1826, link: "cloglog" });
  expect(Object.keys(coefficients)).toEqual(["(Intercept)", "age", "logBili", "albumin"]);
  expectClose(Object.values(coefficients), [-0.8013202342, 0.06546795972, 1.452594242, -1.386002523], 1e-8);
});

test("competing events give the reference values on PBC", () => {
  const { fit } = timeSpecificGlm({ ...pbc(), event: readData("pbc.csv").status, cause: 2, horizon: 1826 });
  expectClose(fit.coefficients, [-1.257136099, 0.0918110358, 1.80016071, -1.659290096], 1e-8);
});

// The censoring at time 2 leaves G = 4/5, so those after it weigh 5/4.
const small = { time: [1, 2, 3, 6, 7, 8], event: [1, 0, 1, 0, 1, 0], covariates: { x: [0, 0, 1, 0, 0, 1] } };

test.each(["logit", "cloglog", "probit"])("a saturated %s model gives the weighted shares", (link) => {
  expectClose(timeSpecificGlm({ ...small, horizon: 5, link }).risk({ x: [0, 1] }, 5), [1 / 3.5, 1 / 2]);
});

test("those censored at the horizon are controls, so follow-up may end there", () => {
  const cut = { ...small, time: small.time.map((time) => Math.min(time, 5)), event: [1, 0, 1, 0, 0, 0], horizon: 5 };
  expectClose(timeSpecificGlm(cut).risk({ x: [0, 1] }, 5), [1 / 3.5, 1 / 2]);
});

test("it uses the censoring curve that it is given", () => {
  const { cohort, weights } = checkOutcome(small);
  const covariates = { names: ["x"], columns: [Float64Array.from(small.covariates.x)] };
  const censoring = () => ({ inverseAt: () => Float64Array.of(1, 0, 1, 2, 2, 2) });
  const fit = logisticModel().prepare({ cohort, covariates })(weights, { horizon: 5, censoring });
  expectClose(fit.risk(covariates, 5).subarray(1, 3), [1 / 5, 1 / 3]);
});

test.each([
  ["logit", ({ uniform }) => 1 / uniform() - 1],
  ["cloglog", ({ uniform }) => -Math.log(uniform())],
  ["probit", ({ normal }) => Math.exp(normal())],
])("the %s link recovers the true coefficients", (link, draw) => {
  const data = simulateModel(20_000, (score, random) => draw(random) * Math.exp(-score));
  expectClose(timeSpecificGlm({ ...data, horizon: 2, link }).fit.coefficients, [Math.log(2), 0.8, -0.6], 0.05);
});

test("it refuses a horizon without events or without survivors, and a risk at another horizon", () => {
  expectRefusal(() => timeSpecificGlm({ ...small, horizon: 0.5 }), /no events/);
  expect(expectRefusal(() => timeSpecificGlm({ ...small, horizon: 8.5 }), /followed up to/).code).toBe(
    "undefined-result",
  );
  expectRefusal(() => timeSpecificGlm({ ...small, horizon: 5 }).risk({ x: [0] }, 4), /fitted at time 5/);
});
