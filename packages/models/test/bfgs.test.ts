import { expectClose, expectRefusal } from "@tdroc/testing";
import { test } from "vitest";
import { bfgs } from "../src/bfgs.js";

const minimise = (objective) =>
  bfgs({ terms: ["x", "y"], objective, tolerance: 1e-12 }, { point: Float64Array.of(-1.2, 0.7) }).point;

test("it follows a curved valley whose floor is a kink", () => {
  const point = minimise(([x, y], gradient) => {
    const side = Math.sign(y - x * x);
    gradient.set([2 * (x - 1) - 2 * x * side, side]);
    return (x - 1) ** 2 + Math.abs(y - x * x);
  });
  expectClose(point, [1, 1], 1e-6);
});

test("it refuses a start without a value", () => {
  expectRefusal(() => minimise(() => NaN), /did not converge/);
});
