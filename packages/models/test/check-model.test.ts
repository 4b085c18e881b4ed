import { expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { builtInModel, checkModel, coxModel } from "../src/internal.js";

test.each([
  ["cox", {}],
  ["cox", { ties: "breslow" }],
  ["po", {}],
  ["transform", { r: 0.5, solver: "ee" }],
  ["aft", { solver: "buckley-james" }],
  ["logistic", {}],
  ["logistic", { link: "cloglog" }],
  ["logistic", { link: "probit" }],
  ["aft", {}],
  ["rank", {}],
])("%s %j keeps the contract", (kind, options) => {
  expect(() => checkModel(builtInModel(kind, options))).not.toThrow();
});

const spoiled = (change) => ({
  name: "spoiled",
  prepare(data) {
    const fit = coxModel().prepare(data);
    return (weights) => ({ ...change((given = weights) => fit(given), weights, data), save: undefined });
  },
});

test.each([
  [
    /higher for the riskier/,
    (fit) => ({
      ...fit(),
      score: (covariates) =>
        fit()
          .score(covariates)
          .map((x) => -x),
    }),
  ],
  [/\[0, 1\]/, (fit) => ({ ...fit(), risk: (covariates) => fit().score(covariates) })],
  [/Unequal weights/, (fit, weights) => fit(weights.map(() => 1))],
  [/weight 0/, (fit, weights) => fit(weights.map((weight) => weight || 1))],
  [/by a constant/, (fit, weights) => fit(weights.map(Math.ceil))],
  [/left unchanged/, (fit, weights) => fit(weights.fill(1, 0, 1))],
  [/stay valid/, (fit) => ({ ...fit(), risk: (covariates, horizon) => fit().risk(covariates, horizon) })],
])("a broken promise is named: %s", (pattern, change) => {
  expect(expectRefusal(() => checkModel(spoiled(change)), pattern).message).not.toContain("it threw");
});

test("models may share options, but an unknown kind or solver is refused", () => {
  expect(builtInModel("aft", { solver: "ee", ties: "breslow" }).name).toBe("aft");
  expectRefusal(() => builtInModel("aft", { solver: "newton" }), /--solver/);
  expectRefusal(() => builtInModel("constructor"), /one of cox, finegray/);
});
