import { checkCount, sum, TdrocError } from "@tdroc/core/internal";
import type { Strata } from "./strata.js";

/** So many are taken from each stratum, at the least, so that its variance can be estimated. */
const LEAST_SAMPLE = 2;
const BISECTIONS = 200;

/** The budget of an allocation. */
export interface AllocateOptions {
  /** How many subjects to sample in all. */
  readonly size: number;
  /** Whether to sample every case, whatever the optimum. Default: false. */
  readonly allCases?: boolean;
}

/** How to share a sample among strata. */
export interface Allocation {
  /** The best sampling fraction of each stratum. */
  readonly fractions: Float64Array;
  /** The number to draw from each, rounded by largest remainder so that they add up to the size asked for. */
  readonly sizes: Int32Array;
}

/**
 * Neyman's allocation: the fractions that give an estimate its least variance. Each is in proportion to the
 * stratum's entry of `sds`, but takes at least two subjects and at most all.
 */
export function allocate(
  strata: Pick<Strata, "sizes" | "isCase">,
  sds: ArrayLike<number>,
  { size, allCases = false }: AllocateOptions,
): Allocation {
  const most = Float64Array.from(strata.sizes);
  const least = most.map((count, l) => (allCases && strata.isCase[l] ? count : Math.min(count, LEAST_SAMPLE)));
  checkCount(`With ${allCases ? "all cases and " : ""}two from each stratum, --size`, size, sum(least), sum(most));
  if (sds.length !== most.length || !Array.from(sds).every((sd) => sd >= 0 && sd < Infinity)) {
    throw new TdrocError("bad-value", `Give a finite SD of 0 or more for each of the ${most.length} strata.`);
  }
  // A stratum whose SD is 0 gains nothing from a larger sample, so it gets only what the others cannot hold.
  const useful = most.map((count, l) => (sds[l] > 0 ? count : least[l]));
  const counts =
    size <= sum(useful)
      ? share(size, least, useful, Float64Array.from(sds))
      : share(size, useful, most, new Float64Array(most.length).fill(1));
  return { fractions: counts.map((count, l) => count / most[l]), sizes: roundToTotal(counts, size) };
}

/** Counts between `least` and `most` that add up to `size`, and are otherwise in proportion to `most` × `rates`. */
function share(size: number, least: Float64Array, most: Float64Array, rates: Float64Array): Float64Array {
  const countsAt = (scale: number) => most.map((count, l) => Math.max(least[l], count * Math.min(1, scale * rates[l])));
  let low = 0;
  let high = rates.reduce((scale, rate) => (rate > 0 ? Math.max(scale, 2 / rate) : scale), 0);
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (sum(countsAt(middle)) < size) low = middle;
    else high = middle;
  }
  return countsAt(high);
}

function roundToTotal(counts: Float64Array, total: number): Int32Array {
  const rounded = Int32Array.from(counts, Math.floor);
  const byRemainder = [...counts.keys()].sort((a, b) => (counts[b] % 1) - (counts[a] % 1));
  const spare = rounded.reduce((left, count) => left - count, total);
  for (const l of byRemainder.slice(0, spare)) rounded[l]++;
  return rounded;
}
