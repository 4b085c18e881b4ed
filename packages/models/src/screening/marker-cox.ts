import {
  CAUSE,
  cholesky,
  choleskySolve,
  combineColumns,
  crossProduct,
  dotColumns,
  lazy,
  standardise,
  type Cohort,
  type Standardised,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { checkEvents, noEvents } from "../checks.js";
import { prepareCause, type CauseFitter } from "../cox/fit-cause.js";
import { PartialLikelihood, type Ties } from "../cox/partial-likelihood.js";
import { riskSetsOf, stratifiedRiskSets, type CoxRiskSets } from "../cox/risk-sets.js";
import { ScoreLikelihood } from "../cox/score-likelihood.js";
import type { Covariates } from "../model.js";
import { weightedMoments } from "../selection/moments.js";
import { UnivariableCox } from "./univariable-cox.js";

/** One marker's coefficient in a Cox model. Its functions are good only until the next marker is fitted. */
export interface MarkerEffect {
  readonly coefficient: number;
  /** The model-based variance. */
  readonly variance: number;
  /** The marker's weighted SD, with the sum of the weights as the divisor. */
  readonly scale: number;
  /** The coefficient's derivative by each subject's weight. */
  influence(): Float64Array;
  /** Each subject's share of the information. */
  leverage(): Float64Array;
  /**
   * The two factors of the score statistic: the weighted martingale residuals of the model without the marker, and the
   * part of the marker that the other terms do not explain.
   */
  scoreFactors(): [residuals: Float64Array, marker: Float64Array];
}

/** Fits one marker after another, under the same weights. */
export type MarkerFitter = (name: string, marker: Float64Array) => MarkerEffect;

/** What no marker and no weights change. */
interface Setting {
  readonly cohort: Cohort;
  readonly adjust: Covariates;
  readonly ties: Ties;
  readonly sets: CoxRiskSets;
  readonly others: Standardised;
  /** The coefficients of the other terms alone, from which every fit starts. */
  readonly rough: Float64Array;
  readonly fitOthers: CauseFitter;
}

/**
 * Prepares Cox models of the event of interest on one marker at a time, beside the terms `adjust`, which must have a fit
 * of their own. The function that it gives takes the weights: those of `subjects`, or those less some gaps.
 */
export function markerCox(
  subjects: WeightedCohort,
  adjust: Covariates,
  ties: Ties,
): (weights: Float64Array) => MarkerFitter {
  const { cohort } = subjects;
  const sets = adjust.strata ? stratifiedRiskSets(cohort, CAUSE, adjust.strata) : riskSetsOf(cohort, CAUSE);
  const others = standardise(adjust);
  const fitOthers = prepareCause(cohort, others, CAUSE, ties, adjust);
  const rough = fitOthers(subjects.weights)?.coefficients;
  if (!rough) throw noEvents();
  return (weights) => markerFitter({ cohort, adjust, ties, sets, others, rough, fitOthers }, weights);
}

function markerFitter(
  { cohort, adjust, ties, sets, others, rough, fitOthers }: Setting,
  weights: Float64Array,
): MarkerFitter {
  const { strata, offset } = adjust;
  checkEvents(cohort, weights);
  const residuals = lazy(() => {
    const likelihood = new ScoreLikelihood(sets, ties, weights);
    const coefficients = (fitOthers(weights, rough)?.coefficients ?? rough).map((value, j) => value * others.scales[j]);
    combineColumns(others.columns, coefficients, likelihood.score);
    offset?.forEach((value, i) => (likelihood.score[i] += value - offset[0]));
    likelihood.evaluate();
    return likelihood.residuals(new Float64Array(cohort.size));
  });
  const unexplained = lazy(() => {
    const codes = strata ? [...new Set(strata.filter((_, i) => weights[i] > 0))] : [0];
    const levels = codes.map((code) => weights.map((_, i) => +(!strata || strata[i] === code)));
    return residualMaker([...levels, ...others.columns], weights);
  });
  const quick = adjust.names.length === 0 && !strata && !offset ? new UnivariableCox(sets, ties, weights) : undefined;
  const centred = new Float64Array(cohort.size);
  const likelihood = lazy(() => new PartialLikelihood(sets, [centred], ties));
  const start = Float64Array.of(...rough, 0);

  return (name, marker) => {
    const { means, scales } = weightedMoments([marker], weights);
    const [mean, scale] = [means[0], scales[0]];
    const scoreFactors = (): [Float64Array, Float64Array] => [residuals(), unexplained()(marker)];
    const alone = scale > 0 ? quick?.fit(marker, mean, reachOf(marker, mean)) : undefined;
    if (alone) {
      const at = Float64Array.of(alone.coefficient);
      const fitted = lazy(() => {
        for (let i = 0; i < centred.length; i++) centred[i] = marker[i] - mean;
        likelihood().evaluate(weights, at);
        return likelihood();
      });
      const scaled = (values: Float64Array) => {
        for (let i = 0; i < values.length; i++) values[i] *= alone.variance;
        return values;
      };
      const influence = () => scaled(fitted().scoreResiduals(at)[0]);
      const leverage = () => scaled(fitted().informationShares(1, () => centred));
      return { coefficient: alone.coefficient, variance: alone.variance, scale, influence, leverage, scoreFactors };
    }
    const own = standardise({ names: [name], columns: [marker] });
    const design = {
      names: [...others.names, name],
      columns: [...others.columns, ...own.columns],
      means: Float64Array.of(...others.means, ...own.means),
      scales: Float64Array.of(...others.scales, ...own.scales),
    };
    const fit = prepareCause(cohort, design, CAUSE, ties, { strata, offset })(weights, start);
    if (!fit) throw noEvents();
    const last = start.length - 1;
    const variance = fit.variance()[start.length ** 2 - 1];
    return {
      coefficient: fit.coefficients[last],
      variance,
      scale,
      influence: () => fit.influence()[last],
      leverage: () => fit.leverage?.() ?? new Float64Array(cohort.size),
      scoreFactors,
    };
  };
}

function reachOf(values: Float64Array, mean: number): number {
  let reach = 0;
  for (let i = 0; i < values.length; i++) {
    const distance = Math.abs(values[i] - mean);
    if (distance > reach) reach = distance;
  }
  return reach;
}

/** Gives the residuals of any column from its weighted least-squares fit on `columns`. */
function residualMaker(columns: Float64Array[], weights: Float64Array): (values: Float64Array) => Float64Array {
  const factor = crossProduct(columns, weights);
  cholesky(factor, columns.length);
  return (values) => {
    const slopes = dotColumns(
      columns,
      values.map((value, i) => value * weights[i]),
    );
    choleskySolve(factor, slopes);
    return combineColumns(columns, slopes, new Float64Array(values.length)).map((fitted, i) => values[i] - fitted);
  };
}
