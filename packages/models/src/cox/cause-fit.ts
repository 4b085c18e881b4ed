import {
  cholesky,
  choleskyInverse,
  combineColumns,
  countThrough,
  dot,
  dotColumns,
  lazy,
  originalCoefficients,
  originalCovariance,
  type NewtonResult,
  type Standardised,
} from "@tdroc/core/internal";
import type { Baseline } from "../baseline.js";
import type { Covariates, Fit, TimeTrend } from "../model.js";
import type { PartialLikelihood } from "./partial-likelihood.js";
import type { CauseHazard } from "./predictor.js";
import { stratumTimes } from "./risk-sets.js";
import { timeTrend } from "./time-trend.js";

/** Beyond this change in a standardised coefficient, a first-order guess is not to be trusted. */
const FARTHEST_EXTRAPOLATION = 0.5;

/** The derivatives of some number by the rise of one stratum's baseline over each of successive periods. */
export interface ByRises {
  readonly stratum: number;
  /** The time at which each period ends. */
  readonly ends: readonly number[];
  readonly slopes: ArrayLike<number>;
}

/** The Cox fit of one cause. */
export interface CauseFit extends CauseHazard {
  readonly loglik: number;
  /** Whether that is not a likelihood, so that neither it nor `variance` can be used. */
  readonly isPseudo?: boolean;
  /** What was fitted, if that is not `coefficients` themselves. */
  readonly reported?: Pick<Fit, "coefficients" | "terms" | "savedCoefficients">;
  readonly weights: Float64Array;
  /** The summed weight of the events. */
  readonly eventWeight: number;
  /** The information of the standardised columns. */
  information(): Float64Array;
  variance(): Float64Array;
  influence(): Float64Array[];
  leverage?: Fit["leverage"];
  /** For each fitted coefficient, the derivative by it of some subjects' log hazard ratios to the baseline. */
  centred(covariates: Covariates): Float64Array[];
  /** Turns a number's derivatives by the fitted coefficients and by the baseline into those by each subject's weight. */
  pullback(byCoefficients: Float64Array | undefined, byRises: readonly ByRises[]): Float64Array;
  /** The score for adding each term times `shape`, a function of time that is not negative. */
  trend(shape: (time: number) => number): TimeTrend;
  /** To first order, the coefficients under other weights, whose events weigh `eventWeight` in all. */
  extrapolate(weights: Float64Array, eventWeight: number): Float64Array;
}

/** The fit at a likelihood's maximum. Whatever a replicate may not need is left until it is asked for. */
export function causeFit(
  likelihood: PartialLikelihood,
  { columns, means, scales }: Standardised,
  {
    weights,
    eventWeight,
    meanOffset = 0,
    isPseudo,
  }: Pick<CauseFit, "weights" | "eventWeight" | "isPseudo"> & { meanOffset?: number },
  { parameters, objective }: NewtonResult,
): CauseFit {
  const { sets } = likelihood;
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
  const inverseRow = (j: number) => inverse().subarray(j * size, (j + 1) * size);
  const bySubject = () => new Float64Array(weights.length);
  const influence = () => {
    const residuals = atEstimate().scoreResiduals(parameters);
    return Array.from(scales, (scale, j) =>
      combineColumns(
        residuals,
        inverseRow(j).map((value) => value / scale),
        bySubject(),
      ),
    );
  };
  const keptInfluence = lazy(influence);
  const steps = lazy(() => atEstimate().sums.steps.slice());
  const baselines: Baseline[] = [];

  return {
    coefficients,
    centre: dot(coefficients, means) + meanOffset,
    loglik: objective,
    eventWeight,
    weights,
    isPseudo,
    strata: sets.strata?.map((members) => members.some((i) => weights[i] > 0)),
    baseline(stratum = 0) {
      const { first, times } = stratumTimes(sets, stratum);
      return (baselines[stratum] ??= { times, values: runningTotal(steps().slice(first, first + times.length)) });
    },
    information,
    variance: () => originalCovariance(inverse(), scales),
    influence,
    leverage() {
      // With I⁻¹ = LL′, the columns of YL have unit information and are uncorrelated, so their shares add up.
      const root = inverse().slice();
      cholesky(root, size);
      const unit = bySubject();
      return atEstimate().informationShares(size, (j) => {
        const direction = scales.subarray(j).map((_, k) => root[(j + k) * size + j]);
        return combineColumns(columns.slice(j), direction, unit);
      });
    },
    centred: (covariates) => covariates.columns.map((column, j) => shifted(column, -means[j])),
    pullback(byCoefficients, byRises) {
      const bySteps = new Float64Array(sets.ends.length);
      for (const { stratum, ends, slopes } of byRises) {
        const { first, times } = stratumTimes(sets, stratum);
        const reached = [0, ...ends.map((end) => countThrough(times, end))];
        ends.forEach((_, m) => bySteps.fill(slopes[m], first + reached[m], first + reached[m + 1]));
      }
      const { byWeights, byParameters } = atEstimate().pullSteps(parameters, bySteps);
      if (size === 0) return byWeights;
      // The coefficients move by I⁻¹Uᵢ, and residuals are linear in the columns, so one combined column serves.
      const total = byParameters.map((value, j) => value + (byCoefficients?.[j] ?? 0) / scales[j]);
      const direction = total.map((_, j) => dot(inverseRow(j), total));
      const [residuals] = atEstimate().scoreResiduals(parameters, [combineColumns(columns, direction, bySubject())]);
      return combineColumns([byWeights, residuals], [1, 1], bySubject());
    },
    trend: (shape) => timeTrend(atEstimate, { weights, parameters, inverse: inverse() }, shape),
    extrapolate(other, otherEventWeight) {
      const shift = dotColumns(keptInfluence(), other).map((value) => (value * eventWeight) / otherEventWeight);
      const isNear = shift.every((value, j) => Math.abs(value * scales[j]) < FARTHEST_EXTRAPOLATION);
      return isNear ? shift.map((value, j) => coefficients[j] + value) : coefficients;
    },
  };
}

function runningTotal(values: Float64Array): Float64Array {
  for (let k = 1; k < values.length; k++) values[k] += values[k - 1];
  return values;
}

/** A copy of `values` with `shift` added to each. */
export function shifted(values: Float64Array, shift: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] + shift;
  return result;
}
