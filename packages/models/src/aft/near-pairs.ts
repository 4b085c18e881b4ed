import { dot } from "@tdroc/core/internal";
import type { Objective } from "../bfgs.js";
import type { SortedResiduals } from "./residuals.js";
import type { AftSample } from "./sample.js";

/**
 * Gehan's `loss`, less its value at `centre`. Nearby, only pairs whose residuals almost tie can change order, so the
 * loss is a linear function plus a hinge for each of those. That is faster, and keeps the digits of a small change.
 * `residuals` are those that `loss` sorts.
 */
export function lossNear(
  centre: Float64Array,
  loss: Objective,
  sample: AftSample,
  residuals: SortedResiduals,
): Objective {
  const size = centre.length;
  const slope = new Float64Array(size);
  const level = loss(centre, slope);
  const pairs = nearPairs(sample, residuals);
  if (!pairs) return loss;
  const { gaps, masses, contrasts, radius } = pairs;
  const move = new Float64Array(size);

  return (coefficients, gradient) => {
    for (let j = 0; j < size; j++) move[j] = coefficients[j] - centre[j];
    if (!(dot(move, move) < radius * radius)) return loss(coefficients, gradient) - level;
    let value = dot(slope, move);
    for (let j = 0; j < size; j++) gradient[j] = slope[j];
    for (let pair = 0; pair < gaps.length; pair++) {
      let overlap = -gaps[pair];
      for (let j = 0; j < size; j++) overlap += move[j] * contrasts[pair * size + j];
      if (overlap <= 0) continue;
      value += masses[pair] * overlap;
      for (let j = 0; j < size; j++) gradient[j] += masses[pair] * contrasts[pair * size + j];
    }
    return value;
  };
}

/** The pairs that can change order within `radius` of the present coefficients, unless ties make them too many. */
function nearPairs({ columns, weights, eventWeights }: AftSample, { sorted, order }: SortedResiduals) {
  const count = order.length;
  // About an SD over n, which catches a fraction of a pair for each subject.
  const widest = (sorted[Math.floor(0.84 * count)] - sorted[Math.floor(0.16 * count)]) / (2 * count);
  const [gaps, masses, contrasts]: number[][] = [[], [], []];
  let longest = 0;
  for (let k = 0, visited = 0; k < count; k++) {
    const lower = order[k];
    let squares = 0;
    for (let j = 0; j < columns.length; j++) squares += columns[j][lower] ** 2;
    longest = Math.max(longest, squares);
    for (let next = k + 1; next < count && sorted[next] - sorted[k] <= widest; next++) {
      if (++visited > count) return undefined;
      const upper = order[next];
      const mass = eventWeights[lower] * weights[upper] + eventWeights[upper] * weights[lower];
      if (mass === 0) continue;
      gaps.push(sorted[next] - sorted[k]);
      masses.push(mass);
      for (const column of columns) contrasts.push(column[upper] - column[lower]);
    }
  }
  return { gaps, masses, contrasts, radius: widest / (2 * Math.sqrt(longest)) };
}
