import { seededRandom } from "@tdroc/testing";
import { expect, test } from "vitest";
import { rankScores, sortCohort } from "../src/internal.js";

const { uniform } = seededRandom(1);

test.each([
  ["few distinct values, which are counted", () => Math.round(100 * uniform() - 50) / 365],
  ["too many to count", () => Math.round(3000 * uniform())],
  ["infinite ones among the rest", () => [-Infinity, Infinity, uniform(), uniform()][Math.floor(4 * uniform())]],
])("it ranks %s in a stable order", (_, draw) => {
  const scores = Float64Array.from({ length: 5000 }, draw);
  const { order, values, starts } = rankScores(scores);
  const expected = [...scores.keys()].sort((a, b) => +(scores[a] > scores[b]) - +(scores[a] < scores[b]));
  expect([...order]).toEqual(expected);
  expect(values.length).toBe(new Set(scores).size);
  expect(
    values.every((value, k) => value === scores[order[starts[k]]] && value === scores[order[starts[k + 1] - 1]]),
  ).toBe(true);
});

test("counted times that differ only by rounding are one time", () => {
  const time = Float64Array.from({ length: 6000 }, (_, i) => [0.3, 0.1 + 0.2, 1][i % 3]);
  const cohort = sortCohort(time, new Uint8Array(6000));
  expect([[...cohort.times], [...cohort.starts], cohort.time[3999]]).toEqual([[0.3, 1], [0, 4000, 6000], 0.3]);
});
