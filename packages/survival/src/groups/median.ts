import { EPSILON } from "@tdroc/core/internal";

/**
 * The first of the ascending `times` at which a risk reaches one half, if it does. Where it stays at exactly one half
 * until a later step, the median is the middle of that stretch.
 */
export function medianTime(times: ArrayLike<number>, riskAt: (step: number) => number): number | undefined {
  let reached: number | undefined;
  for (let j = 0; j < times.length; j++) {
    const risk = riskAt(j);
    if (risk >= 0.5 - EPSILON) reached ??= times[j];
    if (reached !== undefined && risk > 0.5 + EPSILON) return (reached + times[j]) / 2;
  }
  return reached;
}
