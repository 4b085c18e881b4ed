import { criticalValue } from "@tdroc/core/distributions";
import { moments } from "./standard-deviation.js";

/** A spread this small beside its mean is rounding error in a constant. */
const ROUNDING = 1e-13;

/**
 * The number of standard errors that covers a whole family of estimates at once: the `level` quantile of the largest
 * standardised deviation in a replicate, and at least the pointwise value. Each array holds one estimate's replicates.
 * Estimates that do not vary are ignored, and a replicate that any other has lost is skipped.
 */
export function bandCriticalValue(family: readonly Float64Array[], level: number): number {
  const pointwise = criticalValue(level);
  const largest = new Float64Array(family[0]?.length ?? 0);
  for (const values of family) {
    const { mean, sd } = moments(values);
    if (!(sd > ROUNDING * Math.abs(mean))) continue;
    for (let b = 0; b < largest.length; b++) largest[b] = Math.max(largest[b], Math.abs(values[b] - mean) / sd);
  }
  return Math.max(pointwise, quantileOf(largest, level) || 0);
}

/** The quantile at `share` of the replicates that were not lost, interpolated between the nearest two. */
export function quantileOf(values: Float64Array, share: number): number {
  const sorted = values.filter(Number.isFinite).sort();
  const position = (sorted.length - 1) * share;
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}
