import { expect, test } from "vitest";
import { SCENARIO_A } from "../src/scenarios/populations.js";
import { trueAccuracy } from "../src/truth.js";

test("the true values of scenario A match those of a separate quadrature", () => {
  const truthOf = trueAccuracy(SCENARIO_A, { score: SCENARIO_A.columns.p1, time: 1 });
  const expected = {
    auc: 0.7881,
    mrd: 0.1766,
    "tpr@risk=0.25": 0.4793,
    "npv@risk=0.05": 0.9709,
    "pnf@fraction=0.85": 0.5246,
  };
  for (const [measure, value] of Object.entries(expected))
    expect(Math.abs(truthOf(measure) - value)).toBeLessThan(1e-4);
});

test("the true risk is calibrated, and its mean risk difference is its index of prediction accuracy", () => {
  const truthOf = trueAccuracy(SCENARIO_A, { score: SCENARIO_A.columns.p1, time: 1, lattice: "coarse" });
  expect(truthOf("oe")).toBeCloseTo(1, 10);
  expect(truthOf("calibration-slope")).toBeCloseTo(1, 6);
  expect(truthOf("mrd")).toBeCloseTo(truthOf("ipa"), 10);
});

test("a score that is unrelated to the outcome ranks at chance", () => {
  const truthOf = trueAccuracy({ ...SCENARIO_A, correlation: 0 }, { score: (_, y2) => y2, time: 1, lattice: "coarse" });
  for (const measure of ["auc", "c-uno", "c-harrell"]) expect(truthOf(measure)).toBeCloseTo(0.5, 2);
});
