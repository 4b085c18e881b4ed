import { checkModel, fitModel, modelKit } from "@tdroc/models";
import { expectClose, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import makeWeibull from "../weibull.mjs";

const weibull = makeWeibull(modelKit);

test("it keeps the contract of a model", () => {
  expect(() => checkModel(weibull)).not.toThrow();
});

test("it recovers the coefficients, the shape and the risks of Weibull data", () => {
  // The square root of an exponential time is Weibull with shape 2.
  const { time, event, x, z } = simulate(20_000);
  const fitted = fitModel(weibull, { time: time.map(Math.sqrt), event, covariates: { x, z } });
  expectClose(Object.values(fitted.coefficients), [0.8, -0.5], 0.03);
  expectClose(fitted.fit.save().shape, 2, 0.04);
  expectClose(fitted.risk({ x: [1], z: [0] }, 1.2), [1 - Math.exp(-0.4 * 1.2 ** 2 * Math.exp(0.8))], 0.015);
});
