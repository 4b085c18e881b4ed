import {
  CAUSE,
  checkChoice,
  checkNumber,
  LIMITS,
  positionsWhere,
  type About,
  type Warning,
} from "@tdroc/core/internal";
import { checkEvents, inModelFor } from "../checks.js";
import { competingCauses } from "../cox/causes.js";
import { TIES, tiesRule } from "../cox/cox.js";
import type { Ties } from "../cox/partial-likelihood.js";
import { coxPredictor, type CauseHazard } from "../cox/predictor.js";
import { riskSetsOf } from "../cox/risk-sets.js";
import { COX_SAVING, saveCox } from "../cox/saved.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Fitter, Model, ModelData } from "../model.js";
import { checkKept, keptColumns } from "../selection/keep.js";
import { weightedMoments, type Moments } from "../selection/moments.js";
import { onColumns } from "../selection/on-columns.js";
import { trainingWeights } from "./folds.js";
import { solveAt, solveTuned, type Solution } from "./path.js";
import type { BuiltInModel } from "../kind.js";

const SIMON_2011 = {
  authors: ["Simon N", "Friedman J", "Hastie T", "Tibshirani R"],
  year: 2011,
  title: "Regularization paths for Cox's proportional hazards model via coordinate descent",
  source: "Journal of Statistical Software 39(5), 1–13",
};

/** The options of the lasso. */
export interface LassoOptions {
  /** The lasso's share of the penalty, from 0 (ridge) to 1. Default: 1. */
  readonly alpha?: number;
  /** The size of the penalty. Default: the best by ten-fold cross-validation of the partial likelihood. */
  readonly lambda?: number;
  /** Terms that are not penalised, such as `age + stage`. */
  readonly keep?: string;
  /** How tied event times are treated. Default: "efron". */
  readonly ties?: Ties;
}

/**
 * Fits the Cox model that minimises −ℓ(β)/W + λ Σ {α|b| + (1 − α)b²/2}, where W is the total weight and b a coefficient
 * times its term's SD (Simon et al. 2011). It lists only the coefficients that are not 0, and `fit.penalty` is λ.
 * @example lasso({ time, event, covariates: genes }).coefficients
 */
export function lasso(input: ModelInput & LassoOptions): FittedModel {
  const fitted = fitModel(lassoModel(input), input, ["alpha", "lambda", "keep", "ties"]);
  checkKept([fitted.terms], input.keep);
  return fitted;
}

/** The lasso as a {@link Model}. Without `lambda`, every fit tunes it afresh on the subjects that it is given. */
export function lassoModel({ alpha = 1, lambda, keep, ties = "efron" }: LassoOptions = {}): Model {
  checkChoice("--ties", ties, ["efron", "breslow"]);
  checkNumber("--alpha", alpha, "from 0 to 1", (value) => value >= 0 && value <= 1);
  if (lambda !== undefined) checkNumber("--lambda", lambda, "above 0", (value) => value > 0 && value < Infinity);
  return {
    name: "lasso",
    about: aboutLasso({ alpha, lambda, keep, ties }),
    ratio: "hazard ratio",
    takesEntry: true,
    takesCompeting: true,
    mostTerms: LIMITS.candidateTerms,
    prepare: (data) => prepareLasso(data, { alpha, lambda, keep, ties }),
  };
}

export const LASSO = {
  options: {
    ties: TIES,
    alpha: {
      label: "Lasso share",
      help: "for `lasso`, the mix of the elastic net: 1 is the lasso and 0 is ridge",
      takes: "number",
      placeholder: "A",
      default: 1,
    },
    lambda: {
      label: "Penalty",
      help: "for `lasso`, the penalty (default: tuned by ten-fold cross-validation)",
      takes: "number",
      placeholder: "L",
    },
    keep: {
      label: "Always keep",
      help: "terms of a model that `lasso` does not penalise and `--top` does not drop",
      takes: "text",
      placeholder: "TERMS",
    },
  },
  saving: COX_SAVING,
  create: lassoModel,
} as const satisfies BuiltInModel;

function aboutLasso({ alpha, lambda, keep, ties }: LassoOptions & { ties: Ties }): About {
  const kind = alpha === 1 ? "lasso" : alpha === 0 ? "ridge" : "elastic net";
  const penalty = `${kind === "elastic net" ? `an elastic net penalty (α = ${alpha})` : `a ${kind} penalty`} on the standardised terms${keep ? ` other than ${keep}` : ""}`;
  const size =
    lambda === undefined
      ? "chosen in each fit by ten-fold cross-validation of the partial likelihood"
      : `fixed at ${lambda}`;
  return {
    label: `${kind} Cox model`,
    sentence: `A proportional hazards model was fitted with ${tiesRule(ties)} and ${penalty}, whose size was ${size}.`,
    citations: [SIMON_2011],
  };
}

function prepareLasso(data: ModelData, options: LassoOptions & { alpha: number; ties: Ties }): Fitter {
  const { cohort, covariates } = data;
  const { names, columns } = covariates;
  const { alpha, lambda, ties } = options;
  const isKept = keptColumns(names, options.keep);
  const [ownSets, ...otherSets] = [CAUSE, ...competingCauses(cohort)].map((status) => riskSetsOf(cohort, status));

  return (given) => {
    const weights = given.slice();
    checkEvents(cohort, weights);
    const moments = weightedMoments(columns, weights);
    const training = lambda === undefined ? trainingWeights(data, weights) : [];
    const solve = (sets: typeof ownSets) => {
      const problem = { ...moments, columns, sets, ties, alpha, isKept };
      return lambda === undefined ? solveTuned(problem, weights, training) : solveAt(problem, weights, lambda);
    };
    const solutions = [
      solve(ownSets),
      ...otherSets
        .filter(({ events }) => events.some((i) => weights[i] > 0))
        .map((sets) => inModelFor("a competing event", () => solve(sets))),
    ];
    const isUsed = (j: number) => solutions.some(({ descent }) => descent.standardised[j] !== 0);
    const used = Array.from(positionsWhere(names.length, isUsed));
    const [cause, ...competing] = solutions.map((solution) => hazardOf(solution, moments, used));
    const hazards = cohort.hasCompeting ? competing : undefined;
    const terms = used.map((j) => names[j]);
    const isEmpty = used.every((j, k) => isKept[j] || cause.coefficients[k] === 0);
    return {
      ...onColumns(coxPredictor(cause, hazards), used, names.length),
      coefficients: cause.coefficients,
      terms,
      selected: terms,
      penalty: solutions[0].lambda,
      warnings: isEmpty ? [nothingSelected(lambda)] : [],
      save: () => saveCox(cause, hazards),
    };
  };
}

function hazardOf({ descent }: Solution, { means, scales }: Moments, used: readonly number[]): CauseHazard {
  const coefficients = Float64Array.from(used, (j) => descent.standardised[j] / scales[j]);
  const baseline = { times: descent.likelihood.sets.times, values: descent.likelihood.cumulativeHazard() };
  const centre = used.reduce((total, j, k) => total + coefficients[k] * means[j], 0);
  return { coefficients, centre, baseline: () => baseline };
}

function nothingSelected(lambda: number | undefined): Warning {
  const why =
    lambda === undefined
      ? "none improved the cross-validated likelihood, so these data support no signature"
      : "--lambda is too large for any. Leave it out to have it tuned";
  return { code: "nothing-selected", message: `The lasso selected no term: ${why}.` };
}
