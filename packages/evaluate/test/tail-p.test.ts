import { expectClose, seededRandom } from "@tdroc/testing";
import { expect, it } from "vitest";
import { adjustedP } from "../src/screening/false-discovery.js";
import { nullP } from "../src/screening/tail-p.js";

const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const centred = (values) => values.map((value) => value - values.reduce((a, b) => a + b) / values.length);
const pOf = (outcome, marker, statistic = dot(outcome, marker)) =>
  nullP({ statistic, outcome, marker, present: marker.map(() => 1) });

it("adjusts p-values as R's p.adjust does, without counting those that are missing", () => {
  const q = adjustedP(Float64Array.of(0.04, NaN, 0.001, 0.03, 0.5, 0.03));
  expect(q[1]).toBeNaN();
  expectClose(
    q.filter((_, j) => j !== 1),
    [0.05, 0.005, 0.05, 0.5, 0.05],
  );
});

it("lies between the exact tails of a rare marker, where the normal curve is off by orders of magnitude", () => {
  const [size, cases, carriers, both] = [500, 30, 15, 6];
  const outcome = centred(Float64Array.from({ length: size }, (_, i) => +(i < cases)));
  const marker = outcome.map((_, i) => +(i < both || i >= size - carriers + both));
  const chance = (k) => (choose(cases, k) * choose(size - cases, carriers - k)) / choose(size, carriers);
  const from = (k) => (k > carriers ? 0 : chance(k) + from(k + 1));
  expect(pOf(outcome, marker)).toBeGreaterThan(from(both + 1));
  expect(pOf(outcome, marker)).toBeLessThan(from(both));
});

it("is close to the share of shuffles that are as extreme, for a skewed marker", () => {
  const { uniform, normal } = seededRandom(4);
  const marker = Float64Array.from({ length: 200 }, () => Math.exp(normal()));
  const outcome = centred(marker.map((_, i) => +(i < 20)));
  const values = centred(marker);
  const sums = Float64Array.from({ length: 100_000 }, () => {
    let total = 0;
    for (let i = 0; i < 20; i++) {
      const chosen = i + Math.floor(uniform() * (values.length - i));
      [values[i], values[chosen]] = [values[chosen], values[i]];
      total += values[i];
    }
    return Math.abs(total);
  }).sort();
  const ratio = pOf(outcome, marker, sums[99_900]) / 0.001;
  expect(ratio).toBeGreaterThan(0.8);
  expect(ratio).toBeLessThan(2);
  expectClose(
    pOf(
      outcome,
      marker.map((value) => -value),
      -sums[99_900],
    ) / 0.001,
    ratio,
    1e-6,
  );
});

it.each([
  [1200, 1.22678e-3],
  [1000, 2.84542e-5],
  [900, 2.87702e-6],
])("errs a little on the safe side of R's exact Wilcoxon p, at %i of 3,840 pairs", (pairs, exact) => {
  const outcome = Float64Array.from({ length: 158 }, (_, i) => (i < 30 ? 1 / 30 : -1 / 128));
  const ratio =
    pOf(
      outcome,
      outcome.map((_, i) => i / 158),
      pairs / 3840 - 0.5,
    ) / exact;
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThan(1.5);
});
