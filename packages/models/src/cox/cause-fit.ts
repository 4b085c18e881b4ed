import {
  cholesky,
  choleskyInverse,
  combineColumns,
  dot,
  dotColumns,
  lazy,
  originalCoefficients,
  originalCovariance,
  type NewtonResult,
  type Standardised,
} from "@tdroc/core/internal";
import type { PartialLikelihood } from "./partial-likelihood.js";
import type { CauseHazard } from "./predictor.js";

/** Beyond this change in a standardised coefficient, a first-order guess is not to be trusted. */
const FARTHEST_EXTRAPOLATION = 0.5;

/** The Cox fit of one cause. */
export interface CauseFit extends CauseHazard {
  readonly loglik: number;
  /** The summed weight of the events. */
  readonly eventWeight: number;
  /** The information of the standardised columns. */
  information(): Float64Array;
  variance(): Float64Array;
  influence(): Float64Array[];
  /** To first order, the coefficients under other weights, whose events weigh `eventWeight` in all. */
  extrapolate(weights: Float64Array, eventWeight: number): Float64Array;
}

/** The fit at a likelihood's maximum. Whatever a replicate may not need is left until it is asked for. */
export function causeFit(
  likelihood: PartialLikelihood,
  { means, scales }: Standardised,
  { weights, eventWeight }: { weights: Float64Array; eventWeight: number },
  { parameters, objective }: NewtonResult,
): CauseFit {
  const size = scales.length;
  const coefficients = originalCoefficients(parameters, scales);
  // Later fits share the likelihood, and will have moved it.
  const atEstimate = () => likelihood.at(weights, parameters);
  const information = () => atEstimate().information(new Float64Array(size * size));
  const inverse = lazy(() => {
    const factor = information();
    cholesky(factor, size);
    return choleskyInverse(factor, size);
  });
  const influence = () => {
    const residuals = atEstimate().scoreResiduals(parameters);
    return Array.from(scales, (scale, j) => {
      const row = inverse().subarray(j * size, (j + 1) * size);
      return combineColumns(
        residuals,
        row.map((value) => value / scale),
        new Float64Array(weights.length),
      );
    });
  };
  const keptInfluence = lazy(influence);

  return {
    coefficients,
    centre: dot(coefficients, means),
    loglik: objective,
    eventWeight,
    baseline: lazy(() => ({ times: likelihood.sets.times, values: atEstimate().sums.cumulative.slice(1) })),
    information,
    variance: () => originalCovariance(inverse(), scales),
    influence,
    extrapolate(other, otherEventWeight) {
      const shift = dotColumns(keptInfluence(), other).map((value) => (value * eventWeight) / otherEventWeight);
      const isNear = shift.every((value, j) => Math.abs(value * scales[j]) < FARTHEST_EXTRAPOLATION);
      return isNear ? shift.map((value, j) => coefficients[j] + value) : coefficients;
    },
  };
}
