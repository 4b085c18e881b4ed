import { expectClose } from "@tdroc/testing";
import { expect, test } from "vitest";
import { chiSquareTail, criticalValue, normalCdf, waldInterval, waldP } from "../src/distributions.js";

test("tails and quantiles invert each other", () => {
  expectClose(criticalValue(0.95), 1.959963984540054, 1e-14);
  expectClose(normalCdf(-criticalValue(0.999)), 0.0005, 1e-15);
  expectClose(chiSquareTail(criticalValue(0.95) ** 2, 1), 0.05, 1e-14);
  expectClose(chiSquareTail(3, 2), Math.exp(-1.5), 1e-14);
});

test.each([
  ["identity", (x) => x, () => 1],
  ["log", Math.log, (x) => 1 / x],
  ["logit", (x) => Math.log(x / (1 - x)), (x) => 1 / (x * (1 - x))],
  ["log-log", (x) => -Math.log(-Math.log(x)), (x) => -1 / (x * Math.log(x))],
])("an interval is symmetric on the %s scale", (scale, transform, slope) => {
  const { lower, upper } = waldInterval(0.8, 0.05, 2, scale);
  expectClose(
    [transform(0.8) - transform(lower), transform(upper) - transform(0.8)],
    [0.1 * slope(0.8), 0.1 * slope(0.8)],
  );
});

test("at the edge of its scale an interval is plain, and no difference with no spread has p = 1", () => {
  expect(waldInterval(1, 0.25, 2, "logit")).toEqual({ lower: 0.5, upper: 1.5 });
  expect(waldP(0, 0)).toBe(1);
});

test.each([
  [3, 3, 0.391625176271089],
  [7.5, 4, 0.111709292816043],
  [0.2, 9, 0.999999443250254],
  [200, 5, 2.84062289864153e-41],
  [1100, 999, 0.0138184675255324],
])("the chi-square tail at %d with %d degrees is that of R", (statistic, degrees, expected) => {
  expectClose(chiSquareTail(statistic, degrees) / expected, 1, 1e-11);
});
