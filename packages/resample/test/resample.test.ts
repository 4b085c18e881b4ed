import { dot, sum, TdrocError } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { makeFolds, replicateTask, resample, standardDeviation } from "@tdroc/resample";
import { expectClose, expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";

const x = Float64Array.from({ length: 200 }, (_, i) => i % 10);
const mean = (weights) => dot(weights, x) / sum(weights);
const copy = (multipliers) => multipliers.slice();

test("perturbation multipliers are positive and follow Exp(1), tail included", () => {
  const size = 1_000_000;
  const draws = replicateTask(copy, { kind: "perturb", size, seed: 1 })(0).sort();
  expect(draws[0]).toBeGreaterThan(0);
  const distance = draws.reduce((most, draw, i) => Math.max(most, Math.abs(1 - Math.exp(-draw) - i / size)), 0);
  expect(distance).toBeLessThan(1.63 / Math.sqrt(size)); // Kolmogorov's test at 1%
  for (const limit of [5, 7.7, 9]) {
    const expected = size * Math.exp(-limit);
    expectClose(draws.filter((draw) => draw > limit).length, expected, 3.5 * Math.sqrt(expected));
  }
});

test("bootstrap multipliers count n draws", () => {
  const counts = replicateTask(copy, { kind: "bootstrap", size: 10_000, seed: 1 })(0);
  expect(sum(counts)).toBe(10_000);
  expectClose(counts.filter((count) => count === 0).length / 10_000, Math.exp(-1), 0.01);
});

test.each(["perturb", "bootstrap"])("a %s replicate depends on the seed and its index alone", (kind) => {
  const task = (seed) => replicateTask(copy, { kind, size: 20, seed });
  expect([5, 2, 0].map(task(1))).toEqual([0, 2, 5].map(task(1)).reverse());
  expect(task(1)(0)).not.toEqual(task(2)(0));
});

test.each(["perturb", "bootstrap"])("%s finds the standard error of a mean", async (kind) => {
  const [row] = (await resample(mean, { size: 200, kind, replicates: 4000 })).rows;
  expect(row).toMatchObject({ estimate: 4.5, lost: 0 });
  expectClose(row.se / Math.sqrt(8.25 / 200), 1, 0.04);
  expectClose([row.lower, row.upper], [4.5 - 1.959963984540054 * row.se, 4.5 + 1.959963984540054 * row.se]);
});

test("multipliers multiply the subjects' own weights", async () => {
  const { rows } = await resample((weights) => weights, { weights: [0, 3], replicates: 4000 });
  expectClose(
    rows.map(({ se }) => se),
    [0, 3],
    0.2,
  );
});

test("a lost replicate is left out of its own row only, and too many leave no interval", async () => {
  const statistic = (weights) => [mean(weights), weights[0] > 3 ? NaN : 1, weights[0] === 0 ? NaN : 1];
  const { rows, warnings } = await resample(statistic, { size: 200, kind: "bootstrap" });
  expect(rows.map(({ lost, se }) => [lost > 0, se !== undefined])).toEqual([
    [false, true],
    [true, true],
    [true, false],
  ]);
  const failed = rows[0].replicates.filter((_, b) => rows.some(({ replicates }) => Number.isNaN(replicates[b])));
  expect(warnings[0].message).toMatch(new RegExp(`${failed.length} of 1000.*perturb`));
});

test("a failed fit loses a replicate, but a bug stops the run", async () => {
  const failingWith = (error) => (weights) => {
    if (weights[0] > 3) throw error;
    return mean(weights);
  };
  const { warnings } = await resample(failingWith(new TdrocError("fit-failed", "No fit.")), { size: 200 });
  expect(warnings[0].message).toContain("No fit.");
  await expect(resample(failingWith(new TypeError("bug")), { size: 200 })).rejects.toThrow("bug");
});

test.each([
  [{}, /size/],
  [{ size: 2, weights: [1, 1] }, /size/],
  [{ weights: [1, -1] }, /row 2/],
  [{ size: 200, replicates: 1 }, /--replicates/],
  [{ size: 200, level: 95 }, /--level/],
  [{ size: 200, kind: "jackknife" }, /perturb, bootstrap/],
  [{ size: 200, threads: { count: 2 } }, /job/],
  [{ weights: [0, 0] }, /original data/],
])("%j is refused", async (options, message) => {
  await expect(resample(mean, options)).rejects.toMatchObject({
    name: "TdrocError",
    template: expect.stringMatching(message),
  });
});

test("the standard deviation skips lost replicates, and is exact for a constant", () => {
  expect(standardDeviation(Float64Array.of(1e9 + 1, NaN, 1e9 + 2, 1e9 + 3))).toEqual({ sd: 1, lost: 1 });
  expect(standardDeviation(new Float64Array(7).fill(0.1)).sd).toBe(0);
  expect(standardDeviation(Float64Array.of(1, NaN))).toEqual({ sd: NaN, lost: 1 });
});

test("folds are dealt in turn, carrying on from one status to the next", () => {
  const status = Uint8Array.of(1, 0, 0, 2, 0, 1, 0, 1, 1, 0, 0, 0);
  const folds = makeFolds(status, 3, randomStreams(1)(0));
  const foldsOf = (value) => Array.from(folds.filter((_, row) => status[row] === value).sort());
  expect([0, 1, 2].map(foldsOf)).toEqual([[0, 0, 0, 1, 1, 2, 2], [0, 1, 1, 2], [2]]);
  expect(makeFolds(status, 3, randomStreams(1)(1))).not.toEqual(folds);
  expectRefusal(() => makeFolds(status, 13, randomStreams(1)(0)), /--cv/);
});
