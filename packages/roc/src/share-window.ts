import { normalQuantile } from "@tdroc/core/distributions";

const CRITICAL = 1.96;

/**
 * The shares on either side of `share` between which a density is taken as a difference quotient, for `count` subjects.
 * The width is Hall and Sheather's (1988), which is best for a 95% interval. It reaches at least one subject each way.
 */
export function shareWindow(share: number, count: number): [low: number, high: number] {
  const z = share > 0 && share < 1 ? normalQuantile(share) : Infinity;
  const squaredDensity = Math.exp(-z * z) / (2 * Math.PI);
  const half = Math.max(Math.cbrt((1.5 * CRITICAL ** 2 * squaredDensity) / ((2 * z * z + 1) * count)), 1 / count);
  return [Math.max(share - half, 0), Math.min(share + half, 1)];
}
