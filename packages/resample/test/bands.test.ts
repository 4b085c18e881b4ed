import { dot } from "@tdroc/core/internal";
import { criticalValue } from "@tdroc/core/distributions";
import { randomStreams } from "@tdroc/core/random";
import { bandCriticalValue, influenceReplicates, sketchInfluence } from "@tdroc/resample";
import { expectClose } from "@tdroc/testing";
import { expect, test } from "vitest";

const streamOf = randomStreams(1);
const normals = (length, stream) => {
  const random = streamOf(stream);
  return Float64Array.from({ length }, () => random.normal());
};
const range = (length, from = 0) => Int32Array.from({ length }, (_, i) => from + i);
const correlation = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

test("the critical value is an interpolated quantile of the largest deviations", () => {
  // Both rows have SD √2.5, so the largest deviations are 1, 1, 2, 2, 2 over √2.5.
  const family = [Float64Array.of(-2, -1, 0, 1, 2), Float64Array.of(10, 9, 8, 11, 12)];
  expectClose(bandCriticalValue(family, 0.375), 1.5 / Math.sqrt(2.5));
});

test("independent rows give Šidák's value, and copies of one row give about the pointwise value", () => {
  const rows = [0, 1, 2, 3, 4].map((k) => normals(20_000, k));
  expectClose(bandCriticalValue(rows, 0.95), criticalValue(0.95 ** (1 / 5)), 0.03);
  expectClose(bandCriticalValue([rows[0], rows[0].map((x) => 3 - 2 * x)], 0.95), 1.96, 0.03);
});

test("constant rows and lost replicates are skipped, and the pointwise value is the floor", () => {
  const rows = [0, 1].map((k) => normals(500, k));
  const padded = [Float64Array.of(...rows[0], NaN), Float64Array.of(...rows[1], NaN), new Float64Array(501).fill(0.3)];
  expect(bandCriticalValue(padded, 0.95)).toBe(bandCriticalValue(rows, 0.95));
  expect(bandCriticalValue([Float64Array.of(0, 1, 0, 1)], 0.95)).toBe(criticalValue(0.95));
  expect(bandCriticalValue([], 0.95)).toBe(criticalValue(0.95));
});

test("a small cohort's sketches keep covariances exactly, also between overlapping groups", () => {
  const [a, b] = [normals(300, 0), normals(300, 1)];
  expectClose(dot(sketchInfluence(a, range(300)), sketchInfluence(b, range(300, 100))), dot(a.subarray(100), b));
});

test("a large cohort's draws keep the correlations of its influence values", () => {
  const ids = range(100_000);
  // A common mean would swamp the buckets but for their random signs.
  const a = normals(ids.length, 0).map((x) => x + 1);
  const b = normals(ids.length, 1).map((x, i) => x + 0.5 * a[i]);
  const sketches = [
    sketchInfluence(a, ids),
    sketchInfluence(b, ids),
    sketchInfluence(a, range(ids.length, ids.length)),
  ];
  const draws = influenceReplicates(sketches, { replicates: 4000, seed: 1 });
  expect(sketches[0]).toHaveLength(2048);
  expectClose([correlation(draws[0], draws[1]), correlation(draws[0], draws[2])], [correlation(a, b), 0], 0.06);
  expectClose(dot(draws[0], draws[0]) / 4000 / dot(a, a), 1, 0.1);
});
