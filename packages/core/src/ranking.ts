import { countAtMost } from "./arrays.js";
import { rankByCounting } from "./few-values.js";
import { sortValues } from "./sort.js";

/** The slack in comparisons of shares and rates, so that rounding cannot move a value across a step. */
export const EPSILON = 1e-10;

/** Subjects in rising order of a score, with equal scores grouped. */
export interface Ranking {
  /** The subjects' positions, from the lowest score to the highest. */
  readonly order: Int32Array;
  /** The distinct scores, ascending. */
  readonly values: Float64Array;
  /** The subjects with `values[k]` are `order[starts[k]]` up to, but not including, `order[starts[k + 1]]`. */
  readonly starts: Int32Array;
}

/** Sorts scores and groups the ties. `toleranceOf` says, from the ascending scores, how far apart two may be and still tie. */
export function rankScores(scores: Float64Array, toleranceOf?: (sorted: Float64Array) => number): Ranking {
  const counted = rankByCounting(scores);
  if (counted) return toleranceOf ? mergeClose(counted, toleranceOf(counted.values)) : counted;
  const { sorted, order } = sortValues(scores);
  return { order, ...groupTies(sorted, toleranceOf?.(sorted) ?? 0) };
}

function mergeClose({ order, values, starts }: Ranking, tolerance: number): Ranking {
  const merged = groupTies(values, tolerance);
  return { order, values: merged.values, starts: merged.starts.map((k) => starts[k]) };
}

/** A {@link rankScores} for many scores of one `size`. It allocates no arrays, so each call overwrites the last ranking. */
export function ranker(size: number): (scores: Float64Array) => Ranking {
  const [sorted, order, starts] = [new Float64Array(size), new Int32Array(size), new Int32Array(size + 1)];
  return (scores) => {
    sortValues(scores, { sorted, order });
    let count = Math.min(size, 1);
    for (let i = 1; i < size; i++) {
      if (sorted[i] === sorted[count - 1]) continue;
      sorted[count] = sorted[i];
      starts[count++] = i;
    }
    starts[count] = size;
    return { order, values: sorted.subarray(0, count), starts: starts.subarray(0, count + 1) };
  };
}

/** Groups ascending values: each joins its predecessor if within `tolerance`. Without ties, `values` is `sorted`. */
export function groupTies(sorted: Float64Array, tolerance: number): Omit<Ranking, "order"> {
  const n = sorted.length;
  const starts = new Int32Array(n + 1);
  const count = n > 0 ? findStarts(sorted, tolerance, starts) : 0;
  starts[count] = n;
  if (count === n) return { values: sorted, starts };
  const values = new Float64Array(count);
  for (let k = 0; k < count; k++) values[k] = sorted[starts[k]];
  return { values, starts: starts.subarray(0, count + 1) };
}

function findStarts(sorted: Float64Array, tolerance: number, starts: Int32Array): number {
  let count = 1;
  for (let i = 1; i < sorted.length; i++) if (sorted[i] - sorted[i - 1] > tolerance) starts[count++] = i;
  return count;
}

/** Each subject's index into the distinct scores. */
export function ranksOf({ order, values, starts }: Ranking): Int32Array {
  const ranks = new Int32Array(order.length);
  for (let k = 0; k < values.length; k++) for (let j = starts[k]; j < starts[k + 1]; j++) ranks[order[j]] = k;
  return ranks;
}

/** F at each distinct score: the share of the weight at or below it. */
export function cumulativeShares({ order, values, starts }: Ranking, weights: Float64Array): Float64Array {
  const shares = new Float64Array(values.length);
  let total = 0;
  for (let k = 0; k < values.length; k++) {
    for (let j = starts[k]; j < starts[k + 1]; j++) total += weights[order[j]];
    shares[k] = total;
  }
  for (let k = 0; k < shares.length; k++) shares[k] /= total;
  return shares;
}

/** The index of the `q`-quantile: the lowest score of positive weight whose F, from `shares`, reaches `q`. */
export function quantileIndex(shares: Float64Array, q: number): number {
  return Math.min(countAtMost(shares, Math.max(q - EPSILON, 0)), shares.length - 1);
}
