import {
  checkColumns,
  cholesky,
  choleskyInverse,
  combineColumns,
  dot,
  gather,
  isTdrocError,
  lazy,
  newton,
  originalCoefficients,
  originalCovariance,
  subsetCohort,
  sum,
  type Cohort,
  type Standardised,
} from "@tdroc/core";
import { PartialLikelihood, type Ties } from "./partial-likelihood.js";
import type { CauseHazard } from "./predictor.js";
import { riskSetsOf } from "./risk-sets.js";

/** A large cohort starts from the fit to one subject in this many, if those have enough events for each term. */
const THINNING = 16;
const LEAST_EVENTS_PER_TERM = 50;

/** The Cox fit of one cause, with the others as censoring. */
export interface CauseFit extends CauseHazard {
  readonly loglik: number;
  /** The information of the standardised columns, for each unit of event weight. */
  informationPerEvent(): Float64Array;
  variance(): Float64Array;
  influence(): Float64Array[];
}

/** Fits under weights that will not change, from coefficients on the original scale. Without events there is no fit. */
export type CauseFitter = (weights: Float64Array, start?: Float64Array) => CauseFit | undefined;

/** Prepares the Cox fit of the status `cause`. Whatever a replicate may not need is left until it is asked for. */
export function prepareCause(cohort: Cohort, design: Standardised, cause: number, ties: Ties): CauseFitter {
  const { names, columns, means, scales } = design;
  const sets = riskSetsOf(cohort, cause);
  const likelihood = new PartialLikelihood(sets, columns, ties);
  const eventWeights = new Float64Array(sets.events.length);
  const isLarge = names.length > 0 && sets.events.length >= THINNING * LEAST_EVENTS_PER_TERM * names.length;
  const pilot = isLarge ? lazy(() => preparePilot(cohort, design, cause, ties)) : undefined;

  return (weights, start) => {
    const eventWeight = sum(gather(weights, sets.events, eventWeights));
    if (eventWeight === 0) return undefined;
    const rough = start ? undefined : pilot?.()(weights);
    const from = start ?? rough?.coefficients;
    let roughInformation = rough?.informationPerEvent().map((value) => value * eventWeight);
    const { parameters, objective } = newton(
      {
        terms: names,
        evaluate: (point, gradient) => likelihood.evaluate(weights, point, gradient),
        information(into) {
          if (roughInformation) into.set(roughInformation);
          else likelihood.information(into);
          roughInformation = undefined;
        },
        checkTerms: () => checkColumns(design, weights),
        informationSize: eventWeight,
        reuseInformation: true,
      },
      scales.map((scale, j) => (from ? from[j] * scale : 0)),
    );

    const atEstimate = () => {
      likelihood.evaluate(weights, parameters);
      return likelihood;
    };
    const information = () => atEstimate().information(new Float64Array(names.length ** 2));
    const inverse = lazy(() => {
      const factor = information();
      cholesky(factor, names.length);
      return choleskyInverse(factor, names.length);
    });
    const coefficients = originalCoefficients(parameters, scales);
    return {
      coefficients,
      centre: dot(coefficients, means),
      loglik: objective,
      baseline: lazy(() => ({ times: sets.times, values: atEstimate().sums.cumulative.slice(1) })),
      informationPerEvent: () => information().map((value) => value / eventWeight),
      variance: () => originalCovariance(inverse(), scales),
      influence() {
        const residuals = atEstimate().scoreResiduals(parameters);
        return names.map((_, j) => {
          const row = inverse().subarray(j * names.length, (j + 1) * names.length);
          return combineColumns(
            residuals,
            row.map((value) => value / scales[j]),
            new Float64Array(cohort.size),
          );
        });
      },
    };
  };
}

/** The fit to a thinned cohort, if there is one. Its coefficients and information save most of the work on the whole. */
function preparePilot(cohort: Cohort, design: Standardised, cause: number, ties: Ties) {
  const kept = new Int32Array(Math.floor(cohort.size / THINNING)).map((_, k) => k * THINNING);
  const columns = design.columns.map((column) => gather(column, kept));
  const fit = prepareCause(subsetCohort(cohort, kept), { ...design, columns }, cause, ties);
  return (weights: Float64Array): CauseFit | undefined => {
    try {
      return fit(gather(weights, kept));
    } catch (error) {
      if (isTdrocError(error)) return undefined;
      throw error;
    }
  };
}
