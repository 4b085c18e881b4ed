import { countAtMost, rankScores, type BinaryOutcome } from "@tdroc/core/internal";
import { FEWEST } from "../saved/coarsen.js";

const MOST_GROUPS = 50;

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

/**
 * A curve that can be shared: the corners of the full one are single subjects' scores. Subjects are grouped by score,
 * with at least five cases in each group, and a group's corner is its mean score, rounded, and its mean risk.
 */
export function pooledCurve(
  curve: RiskCurve,
  scores: Float64Array,
  weights: Float64Array,
  isCase: (i: number) => boolean,
): RiskCurve {
  const { order, values, starts } = rankScores(scores);
  let casesLeft = weights.filter((weight, i) => weight > 0 && isCase(i)).length;
  const least = Math.max(FEWEST, casesLeft / MOST_GROUPS);
  const pooled = { scores: [] as number[], risks: [] as number[] };
  let group = { cases: 0, weight: 0, score: 0, risk: 0 };
  values.forEach((value, k) => {
    for (const i of order.subarray(starts[k], starts[k + 1])) {
      group.cases += +(weights[i] > 0 && isCase(i));
      group.weight += weights[i];
      group.score += weights[i] * value;
      group.risk += weights[i] * riskAtScore(curve, value);
    }
    if (k < values.length - 1 && (group.cases < least || casesLeft - group.cases < least)) return;
    pooled.scores.push(Math.round((100 * group.score) / group.weight) / 100);
    pooled.risks.push(Math.round((1e4 * group.risk) / group.weight) / 1e4);
    casesLeft -= group.cases;
    group = { cases: 0, weight: 0, score: 0, risk: 0 };
  });
  return pooled;
}

/** The curve's height at `score`. */
export function riskAtScore({ scores, risks }: RiskCurve, score: number): number {
  const next = countAtMost(scores, score);
  if (next === 0) return risks[0];
  if (next === scores.length) return risks[next - 1];
  const share = (score - scores[next - 1]) / (scores[next] - scores[next - 1]);
  return risks[next - 1] + share * (risks[next] - risks[next - 1]);
}
