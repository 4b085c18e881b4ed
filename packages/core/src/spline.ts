import { quantileIndex } from "./ranking.js";

/**
 * The nonlinear columns of a restricted cubic spline of `values`, one for each knot but the last two. The curve is
 * linear beyond the outer knots. The columns are not rescaled, and `knots` must be distinct and ascending.
 */
export function splineColumns(values: Float64Array, knots: readonly number[]): Float64Array[] {
  const [nextToLast, last] = knots.slice(-2);
  return knots.slice(0, -2).map((knot) => {
    const nextToLastShare = (last - knot) / (last - nextToLast);
    const lastShare = (nextToLast - knot) / (last - nextToLast);
    const column = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) {
      const x = values[i];
      column[i] = cube(x - knot) - nextToLastShare * cube(x - nextToLast) + lastShare * cube(x - last);
    }
    return column;
  });
}

/** The 0.1, 0.5 and 0.9 quantiles of the ranked values, or no knots at all if two of them coincide. */
export function threeKnots(values: Float64Array, shares: Float64Array): number[] {
  const knots = [0.1, 0.5, 0.9].map((q) => values[quantileIndex(shares, q)]);
  return knots[0] < knots[1] && knots[1] < knots[2] ? knots : [];
}

function cube(x: number): number {
  return x > 0 ? x * x * x : 0;
}
