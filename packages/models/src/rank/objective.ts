import { combineColumns, dot, dotColumns, sum, type WeightedCohort } from "@tdroc/core/internal";
import type { Objective } from "../bfgs.js";
import { smoothedConcordance } from "./concordance.js";

/** Minus the smoothed rank correlation of the score, once that is scaled to SD 1. So only the direction matters. */
export function rankObjective(sample: WeightedCohort, columns: readonly Float64Array[]): Objective {
  const { weights } = sample;
  const concordance = smoothedConcordance(sample);
  const width = weights.reduce((count, weight) => count + +(weight > 0), 0) ** (-1 / 3);
  const total = sum(weights);
  const [scores, slopes] = [new Float64Array(weights.length), new Float64Array(weights.length)];

  return (direction, gradient) => {
    const unit = width * centre(combineColumns(columns, direction, scores), weights);
    for (let i = 0; i < scores.length; i++) scores[i] /= unit;
    const value = concordance(scores, slopes);
    // Raising one score also raises the SD, which shrinks them all.
    const shrinkage = (dot(slopes, scores) * width * width) / total;
    for (let i = 0; i < scores.length; i++) slopes[i] = (shrinkage * weights[i] * scores[i] - slopes[i]) / unit;
    dotColumns(columns, slopes, gradient);
    return -value;
  };
}

/** Rescales a direction so that its score has a weighted SD of 1. */
export function unitScore(direction: Float64Array, columns: readonly Float64Array[], weights: Float64Array) {
  const spread = centre(combineColumns(columns, direction, new Float64Array(weights.length)), weights);
  return direction.map((value) => value / spread);
}

/** Takes their weighted mean off `values`, and returns their weighted SD. */
function centre(values: Float64Array, weights: Float64Array): number {
  const total = sum(weights);
  const mean = dot(weights, values) / total;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += weights[i] * (values[i] -= mean) ** 2;
  return Math.sqrt(squares / total);
}
