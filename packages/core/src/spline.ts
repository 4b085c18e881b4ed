import { quantileIndex } from "./ranking.js";

/**
 * The nonlinear columns of a restricted cubic spline of `values`, one for each knot but the last two. The curve is
 * linear beyond the outer knots. The columns are not rescaled, and `knots` must be distinct and ascending.
 */
export function splineColumns(values: Float64Array, knots: readonly number[]): Float64Array[] {
  return knots.slice(0, -2).map((_, term) => {
    const column = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) column[i] = splineTerm(values[i], knots, term);
    return column;
  });
}

/** One entry of one of the {@link splineColumns}. */
export function splineTerm(x: number, knots: readonly number[], term: number): number {
  const knot = knots[term];
  const nextToLast = knots[knots.length - 2];
  const last = knots[knots.length - 1];
  const tail = (last - knot) * cube(x - nextToLast) - (nextToLast - knot) * cube(x - last);
  return cube(x - knot) - tail / (last - nextToLast);
}

/** The 0.1, 0.5 and 0.9 quantiles, given F and the value at each index, or no knots at all if two of them coincide. */
export function threeKnots(shares: Float64Array, valueAt: (index: number) => number): number[] {
  const knots = [0.1, 0.5, 0.9].map((q) => valueAt(quantileIndex(shares, q)));
  return knots[0] < knots[1] && knots[1] < knots[2] ? knots : [];
}

function cube(x: number): number {
  return x > 0 ? x * x * x : 0;
}
