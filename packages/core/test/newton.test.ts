import { expectClose, expectRefusal, seededRandom } from "@tdroc/testing";
import { expect, test } from "vitest";
import { checkColumns, combineColumns, crossProduct, dot, dotColumns, newton, standardise } from "../src/internal.js";

/** A problem in one parameter, from the objective and its two derivatives. */
function scalar(derivatives, options = {}) {
  let curvature;
  return {
    terms: ["x"],
    evaluate([x], gradient) {
      const [objective, slope, second] = derivatives(x);
      [gradient[0], curvature] = [slope, -second];
      return objective;
    },
    information: (into) => (into[0] = curvature),
    ...options,
  };
}

test.each([false, true])("halving tames a start from which plain Newton diverges (reuse %s)", (reuseInformation) => {
  const hyperbola = (x) => [-Math.hypot(1, x - 2), (2 - x) / Math.hypot(1, x - 2), -(Math.hypot(1, x - 2) ** -3)];
  const start = Float64Array.of(30);
  expectClose(newton(scalar(hyperbola, { reuseInformation }), start).parameters, [2], 1e-9);
  expect(start[0]).toBe(30);
});

test.each([false, true])("a maximum at infinity is refused by name (reuse %s)", (reuseInformation) => {
  const rising = scalar((x) => [-Math.exp(-x), Math.exp(-x), -Math.exp(-x)], { reuseInformation });
  expectRefusal(() => newton(rising, Float64Array.of(0)), /"x" is infinite/);
});

test.each([0, 1, 2, 3, 4, 5, 7, 11])("the blocked kernels agree with plain sums on %i columns", (size) => {
  const { normal } = seededRandom(size);
  const [weights, ...columns] = Array.from({ length: size + 1 }, () => Float64Array.from({ length: 2500 }, normal));
  const products = columns.flatMap((a) =>
    columns.map((b) =>
      dot(
        weights,
        a.map((value, i) => value * b[i]),
      ),
    ),
  );
  expectClose(crossProduct(columns, weights), products);
  expectClose(
    dotColumns(columns, weights),
    columns.map((column) => dot(column, weights)),
  );
  const combined = weights.map((_, i) => columns.reduce((total, column, j) => total + weights[j] * column[i], 0));
  expectClose(combineColumns(columns, weights, weights.slice()), combined);
});

test("columns are standardised, and checked among the rows of positive weight", () => {
  const design = standardise({
    names: ["a", "b"],
    columns: [Float64Array.of(1, 1, 5, 5).map((x) => x + 1e9), Float64Array.of(0, 0, 2, 9)],
  });
  expectClose(design.columns[0], [-1, -1, 1, 1]);
  expect(() => checkColumns(design, Float64Array.of(1, 1, 1, 1))).not.toThrow();
  expectRefusal(() => checkColumns(design, Float64Array.of(1, 1, 1, 0)), /"b" is collinear/);
  expectRefusal(() => checkColumns(design, Float64Array.of(0, 0, 1, 1)), /"a" is constant/);
});
