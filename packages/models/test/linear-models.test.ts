import { checkOutcome, gather } from "@tdroc/core/internal";
import { expectClose, expectRefusal, repeatRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { builtInModel, checkModel, fitModel } from "../src/internal.js";

const data = simulate(120, { ties: true });

describe.each([
  ["po", {}],
  ["transform", { r: 2, solver: "ee" }],
  ["aft", {}],
  ["aft", { solver: "buckley-james" }],
  ["rank", {}],
  ["logistic", {}],
  ["logistic", { link: "cloglog" }],
  ["logistic", { link: "probit" }],
])("%s %j", (kind, options) => {
  const model = builtInModel(kind, options);
  const horizon = model.timeSpecific ? 1 : undefined;
  const fit = ({ time, event, x, z }, more = {}) =>
    fitModel(model, { time, event, covariates: { x, z }, horizon, ...more });

  test("keeps the contract of a model", () => checkModel(model));

  // The smoothing width of the rank model counts rows.
  test.runIf(kind !== "rank")("treats whole weights as repeated rows", () => {
    const repeated = fit(repeatRows(data, data.count));
    expectClose(fit(data, { weights: data.count }).fit.coefficients, repeated.fit.coefficients, 1e-7);
  });

  test("gives the same risks when a covariate is far from 0 and in other units", () => {
    const moved = { ...data, x: data.x.map((x) => 1e3 * x + 1e7) };
    const risk = (columns) => fit(columns).risk({ x: columns.x, z: columns.z }, 1);
    expectClose(risk(moved), risk(data), 1e-6);
  });

  test("gives the same bits for the same weights and start, whatever was fitted before", () => {
    const { cohort, weights } = checkOutcome({ time: data.time, event: data.event, weights: data.weight });
    const columns = [data.x, data.z].map((column) => gather(Float64Array.from(column), cohort.rows));
    const fitter = model.prepare({ cohort, covariates: { names: ["x", "z"], columns } });
    const start = fitter(weights.toReversed(), { horizon });
    const first = fitter(weights, { horizon, start });
    fitter(
      weights.map((_, i) => i % 3),
      { horizon, start },
    );
    expect(fitter(weights, { horizon, start }).coefficients).toEqual(first.coefficients);
  });

  test.each([
    ["collinear", { z: data.x.map((x) => 2 * x + 1) }, {}, /"z" is collinear/],
    ["constant", { z: data.z.map((z) => +(z > 1)) }, { weights: data.z.map((z) => +(z <= 1)) }, /"z" is constant/],
    ["separating", { z: data.event.map((event, i) => +(!event && i % 2 === 0)) }, {}, /"z" (is|may be) infinite/],
  ])("refuses a %s term by name", (_, columns, more, pattern) => {
    expectRefusal(() => fit({ ...data, ...columns }, more), pattern);
  });

  test("refuses delayed entry", () => {
    expectRefusal(() => fit(data, { entry: data.entry }), /entry/);
  });
});
