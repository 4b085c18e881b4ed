import { dot } from "@tdroc/core/internal";

/** The most hazard that a subject may have over a stretch. The series then errs by about (½·reach)⁹/9!. */
export const SERIES_REACH = 0.5;
const DEGREE = 8;

/** The five-point Gauss–Legendre rule on [0, 1], which is exact up to degree 9. */
const NODES = [0.046910077030668, 0.230765344947158, 0.5, 0.769234655052842, 0.953089922969332];
const NODE_WEIGHTS = [0.118463442528095, 0.239314335249683, 0.284444444444444, 0.239314335249683, 0.118463442528095];

/** Gives the incidence of the first cause over one stretch, from a subject's hazard ratios. */
export type StretchSeries = (ratios: Float64Array) => number;

/**
 * For ratios z, the incidence is z₁·∫ exp(−z·u) du₁ along the straight segments of `path`. Expanding the exponential
 * about the path's middle leaves moments of the path, which do not depend on the subject.
 */
export function stretchSeries(path: readonly Float64Array[]): StretchSeries {
  const [first, last] = [path[0], path[path.length - 1]];
  const middle = first.map((value, c) => (value + last[c]) / 2);
  const radius = first.map((value, c) => (last[c] - value) / 2);
  const { point, factorials, evaluate } = monomials(first.length);

  const moments = new Float64Array(factorials.length);
  for (let k = 1; k < path.length; k++) {
    const [from, to] = [path[k - 1], path[k]];
    for (let q = 0; q < NODES.length && to[0] > from[0]; q++) {
      for (let c = 0; c < point.length; c++) {
        point[c] = radius[c] > 0 ? (from[c] + NODES[q] * (to[c] - from[c]) - middle[c]) / radius[c] : 0;
      }
      const values = evaluate(NODE_WEIGHTS[q] * (to[0] - from[0]));
      for (let t = 0; t < moments.length; t++) moments[t] += values[t];
    }
  }
  for (let t = 0; t < moments.length; t++) moments[t] /= factorials[t];

  return (ratios) => {
    for (let c = 0; c < point.length; c++) point[c] = -ratios[c] * radius[c];
    return dot(evaluate(ratios[0] * Math.exp(-dot(ratios, middle))), moments);
  };
}

/** Every monomial up to {@link DEGREE} in the entries of `point`. Each is an earlier one times one entry. */
function monomials(dimensions: number) {
  const terms = [{ parent: 0, axis: 0, power: 0, degree: 0, factorial: 1 }];
  for (let parent = 0; terms[parent].degree < DEGREE; parent++) {
    const earlier = terms[parent];
    for (let axis = earlier.axis; axis < dimensions; axis++) {
      const power = axis === earlier.axis ? earlier.power + 1 : 1;
      terms.push({ parent, axis, power, degree: earlier.degree + 1, factorial: earlier.factorial * power });
    }
  }
  const point = new Float64Array(dimensions);
  const values = new Float64Array(terms.length);
  const evaluate = (scale: number) => {
    values[0] = scale;
    for (let t = 1; t < values.length; t++) values[t] = values[terms[t].parent] * point[terms[t].axis];
    return values;
  };
  return { point, factorials: terms.map(({ factorial }) => factorial), evaluate };
}
