import { expectClose } from "@tdroc/testing";
import { expect, test } from "vitest";
import { sumOfLogs } from "../src/cox/sum-of-logs.js";

test.each([0.5, 0.94, 0.999, 1.06])("sums the logs of values that change by a factor of %s", (factor) => {
  const values = Float64Array.from({ length: 101 }, (_, k) => factor ** k);
  const weights = values.map((_, k) => (k % 3) / 101);
  const plain = values.reduce((total, value, k) => total + weights[k] * Math.log(value), 0);
  expectClose(sumOfLogs(values, weights), plain, 1e-13);
});

test("a weight of 0 hides any value", () => {
  const values = Float64Array.of(0, 0, NaN, 2, -1, Infinity);
  expect(sumOfLogs(values, Float64Array.of(0, 0, 0, 3, 0, 0))).toBe(3 * Math.log(2));
});
