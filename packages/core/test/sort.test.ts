import { seededRandom } from "@tdroc/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cumulativeShares, quantileIndex, rankScores, ranksOf, sortValues } from "../src/internal.js";

function expectStableSort(values) {
  const { sorted, order } = sortValues(Float64Array.from(values));
  const expected = [...values.keys()].sort((a, b) => values[a] - values[b]);
  expect(expected.findIndex((index, k) => order[k] !== index || sorted[k] !== values[index])).toBe(-1);
}

const { uniform, normal } = seededRandom(1);
const SHAPES = {
  normal,
  "heavily tied": () => Math.floor(uniform() * 7),
  "tied in whole days": () => Math.ceil(uniform() * 1460) / 365,
  skewed: () => Math.exp(6 * normal()),
  "spread over all magnitudes": () => Math.sign(normal()) * 10 ** (600 * uniform() - 300),
  "a few units in the last place apart": () => 1 + Math.floor(uniform() * 50) * Number.EPSILON,
  "one far outlier": (_, i) => (i === 5 ? 1e300 : uniform()),
  ascending: (_, i) => i,
  descending: (_, i) => -i,
  constant: () => 3,
};

test.each(Object.keys(SHAPES))("sorts %s values as a stable comparison sort does", (shape) => {
  for (const length of [0, 1, 33, 3000, 70_000, 140_000]) expectStableSort(Array.from({ length }, SHAPES[shape]));
});

test("sorts any finite doubles", () => {
  const doubles = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { maxLength: 200, size: "max" });
  fc.assert(fc.property(doubles, expectStableSort), { seed: 1 });
});

test("a ranking groups equal scores, and a quantile is the lowest score of positive weight that reaches it", () => {
  const ranking = rankScores(Float64Array.of(5, 2, 5, 1, 9));
  expect([...ranking.values]).toEqual([1, 2, 5, 9]);
  expect([...ranksOf(ranking)]).toEqual([2, 1, 2, 0, 3]);
  const shares = cumulativeShares(ranking, Float64Array.of(1, 3, 2, 0, 4));
  expect([...shares]).toEqual([0, 0.3, 0.6, 1]);
  expect([0, 0.3, 0.1 + 0.2, 0.31, 1].map((q) => ranking.values[quantileIndex(shares, q)])).toEqual([2, 2, 2, 5, 9]);
});
