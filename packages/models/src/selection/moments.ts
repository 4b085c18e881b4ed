import { sum } from "@tdroc/core/internal";

/** A column whose SD is below this share of its mean varies by rounding alone. */
const LEAST_SPREAD = 1e-14;

/** The weighted mean and SD of each column. */
export interface Moments {
  readonly means: Float64Array;
  /** With the sum of the weights as the divisor. It is exactly 0 for a constant column. */
  readonly scales: Float64Array;
}

/** Reads each column once and copies none, since there may be many thousands. */
export function weightedMoments(columns: readonly Float64Array[], weights: Float64Array): Moments {
  const [means, scales] = [new Float64Array(columns.length), new Float64Array(columns.length)];
  const total = sum(weights);
  const first = weights.findIndex((weight) => weight > 0);
  for (let j = 0; j < columns.length; j++) {
    const column = columns[j];
    const origin = column[first];
    let shift = 0;
    let squares = 0;
    for (let i = first; i < weights.length; i++) {
      const value = column[i] - origin;
      const weighted = weights[i] * value;
      shift += weighted;
      squares += weighted * value;
    }
    shift /= total;
    means[j] = origin + shift;
    const scale = Math.sqrt(squares / total - shift * shift);
    scales[j] = scale > LEAST_SPREAD * Math.abs(means[j]) && scale < Infinity ? scale : 0;
  }
  return { means, scales };
}
