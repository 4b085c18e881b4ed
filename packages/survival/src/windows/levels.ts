import { Buffers, type Ranking } from "@tdroc/core/internal";
import { integers } from "./integers.js";

/** The distinct scores that have weight, which are called levels. */
export interface Levels {
  /** The scores, ascending. */
  readonly values: Float64Array;
  /** The weight at each level. */
  readonly weights: Float64Array;
  /** Each subject's level, in the cohort's order. For a subject of weight 0 it is some valid level, of no meaning. */
  readonly ofSubject: Int32Array;
}

/** Groups subjects by score, leaving out the scores whose subjects all have weight 0. */
export function scoreLevels(ranking: Ranking, weights: Float64Array, buffers = new Buffers()): Levels {
  const { order, starts } = ranking;
  const values = buffers.get("levelValues", ranking.values.length);
  const totals = buffers.get("levelWeights", ranking.values.length);
  const ofSubject = integers(buffers, "levelOfSubject", order.length);
  let count = 0;
  for (let k = 0; k < values.length; k++) {
    let total = 0;
    for (let j = starts[k]; j < starts[k + 1]; j++) {
      const weight = weights[order[j]];
      total += weight;
      ofSubject[order[j]] = count * +(weight > 0);
    }
    values[count] = ranking.values[k];
    totals[count] = total;
    count += +(total > 0);
  }
  return { values: values.subarray(0, count), weights: totals.subarray(0, count), ofSubject };
}
