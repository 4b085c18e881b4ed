import { lagrangeFactors } from "../lagrange.js";

/** The number of neighbouring nodes over which a subject is spread. */
export const SPREAD = 10;
const NODES_PER_UNIT = 4;
const LAGRANGE_FACTORS = lagrangeFactors(SPREAD);
/** Above this, e^score is out of range. Below minus this, it is as good as 0. */
const LARGEST_SCORE = 700;

/**
 * Subjects spread over an even grid of scores, by Lagrange's interpolation weights. The weighted sum of a smooth
 * function of the score over any subjects is then a sum over a few dozen nodes, with a relative error of about 1e-9.
 */
export interface ScoreGrid {
  /** e^−score at each node. */
  readonly inverseRisks: Float64Array;
  /** Each subject's first node. */
  readonly nodes: Int32Array;
  /** Each subject's weight on that node and the next ones, {@link SPREAD} entries for each. */
  readonly shares: Float64Array;
}

/** Lays the grid, writing to `shares`. Returns nothing if a score of positive weight is too high. */
export function scoreGrid(scores: Float64Array, weights: Float64Array, shares: Float64Array): ScoreGrid | undefined {
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0; i < scores.length; i++) {
    if (weights[i] === 0) continue;
    least = Math.min(least, scores[i]);
    most = Math.max(most, scores[i]);
  }
  if (!(most < LARGEST_SCORE)) return undefined;
  const lowest = Math.floor(Math.max(least, -LARGEST_SCORE) * NODES_PER_UNIT);
  const below = SPREAD / 2 - 1;
  const inverseRisks = new Float64Array(Math.floor(most * NODES_PER_UNIT) - lowest + SPREAD);
  for (let m = 0; m < inverseRisks.length; m++) inverseRisks[m] = Math.exp((below - lowest - m) / NODES_PER_UNIT);

  const nodes = new Int32Array(scores.length);
  for (let i = 0; i < scores.length; i++) {
    const place = weights[i] > 0 ? Math.max(scores[i] * NODES_PER_UNIT, lowest) : lowest;
    const offset = place - Math.floor(place) + below;
    nodes[i] = Math.floor(place) - lowest;
    for (let m = 0, product = weights[i]; m < SPREAD; product *= offset - m++) {
      shares[i * SPREAD + m] = LAGRANGE_FACTORS[m] * product;
    }
    for (let m = SPREAD - 1, product = 1; m >= 0; product *= offset - m--) shares[i * SPREAD + m] *= product;
  }
  return { inverseRisks, nodes, shares };
}

/** Adds `factor` times a subject's shares to the `totals` at its nodes. */
export function addShares(totals: Float64Array, { nodes, shares }: ScoreGrid, subject: number, factor: number): void {
  const node = nodes[subject];
  const first = subject * SPREAD;
  for (let m = 0; m < SPREAD; m++) totals[node + m] += factor * shares[first + m];
}
