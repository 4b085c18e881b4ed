import { countAtMost, rankScores, type BinaryOutcome } from "@tdroc/core/internal";

/** A curve that joins its corners by straight lines, and is flat outside them. */
export interface RiskCurve {
  /** The score at each corner, ascending. */
  readonly scores: ArrayLike<number>;
  /** The risk at each corner. */
  readonly risks: ArrayLike<number>;
}

/**
 * The non-decreasing regression on `scores` of a binary outcome, by pooling adjacent violators.
 * Equal scores are merged, and subjects of weight 0 are left out.
 */
export function isotonicRegression(scores: Float64Array, { successes, failures }: BinaryOutcome): RiskCurve {
  const { order, values, starts } = rankScores(scores);
  const pools: { lowest: number; highest: number; successes: number; weight: number }[] = [];
  for (let k = 0; k < values.length; k++) {
    const pool = { lowest: values[k], highest: values[k], successes: 0, weight: 0 };
    for (let j = starts[k]; j < starts[k + 1]; j++) {
      pool.successes += successes[order[j]];
      pool.weight += successes[order[j]] + failures[order[j]];
    }
    if (pool.weight === 0) continue;
    for (let last = pools.at(-1); last; last = pools.at(-1)) {
      if (last.successes / last.weight < pool.successes / pool.weight) break;
      pool.lowest = last.lowest;
      pool.successes += last.successes;
      pool.weight += last.weight;
      pools.pop();
    }
    pools.push(pool);
  }
  const curve = { scores: [] as number[], risks: [] as number[] };
  for (const { lowest, highest, successes, weight } of pools) {
    for (const score of lowest < highest ? [lowest, highest] : [lowest]) {
      curve.scores.push(score);
      curve.risks.push(successes / weight);
    }
  }
  return curve;
}

/** The curve's height at `score`. */
export function riskAtScore({ scores, risks }: RiskCurve, score: number): number {
  const next = countAtMost(scores, score);
  if (next === 0) return risks[0];
  if (next === scores.length) return risks[next - 1];
  const share = (score - scores[next - 1]) / (scores[next] - scores[next - 1]);
  return risks[next - 1] + share * (risks[next] - risks[next - 1]);
}
