import { expectClose, expectRefusal, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { binaryGlm, LOGIT } from "../src/internal.js";

const fit = (columns, successes, failures, options = {}) =>
  binaryGlm({
    names: Object.keys(columns),
    columns: Object.values(columns).map((column) => Float64Array.from(column)),
    successes: Float64Array.from(successes),
    failures: Float64Array.from(failures),
    ...options,
  });

test("a two-by-two table gives its log odds and log odds ratio, from any start", () => {
  for (const start of [undefined, Float64Array.of(1, -1), Float64Array.of(500, 900)]) {
    expectClose(fit({ x: [0, 1] }, [2, 6], [8, 3], { start }), [Math.log(2 / 8), Math.log(8)]);
  }
});

test("single masses may be 0 or negative", () => {
  expectClose(fit({ x: [0, 0, 1, 1, 50] }, [3, -1, 6, 0, 0], [8, 0, 4, -1, 0]), [Math.log(2 / 8), Math.log(8)]);
});

test("without columns it gives the log odds", () => {
  expectClose(fit({}, [1, 2], [4, 5]), [Math.log(1 / 3)]);
});

test("a small group at high risk does not pass for separation", () => {
  expectClose(fit({ x: [0, 1] }, [10, 9], [10_000, 1]), [Math.log(1e-3), Math.log(9000)]);
});

test.each([300, 60_000])("the equations hold on %i rows", (size) => {
  const { x, z, event, weight } = simulate(size);
  const successes = weight.map((w, i) => w * event[i]);
  const failures = weight.map((w, i) => w - successes[i]);
  const [intercept, a, b] = fit({ x, z }, successes, failures);
  const residuals = weight.map((w, i) => successes[i] - w * LOGIT.probability(intercept + a * x[i] + b * z[i]));
  for (const column of [x.map(() => 1), x, z]) {
    expect(Math.abs(residuals.reduce((total, value, i) => total + value * column[i], 0) / size)).toBeLessThan(1e-10);
  }
});

test.each([
  ["separation", { x: [0, 1, 2, 3] }, [0, 0, 1, 1], [1, 1, 0, 0], /"x" is infinite/],
  ["a group without successes", { x: [1, 2, 1, 2], g: [0, 0, 1, 1] }, [1, 2, 0, 0], [1, 1, 1, 1], /"g" is infinite/],
  ["collinear columns", { x: [0, 1, 2], y: [1, 3, 5] }, [1, 2, 1], [2, 1, 1], /"y" is collinear/],
  ["a column constant where there is mass", { x: [1, 1, 2] }, [1, 2, 0], [2, 1, 0], /"x" is constant/],
  ["no successes", { x: [0, 1] }, [0, 0], [1, 1], /nobody/],
])("it refuses %s", (_, columns, successes, failures, pattern) => {
  expect(expectRefusal(() => fit(columns, successes, failures), pattern).code).toBe("fit-failed");
});
