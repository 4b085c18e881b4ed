import type { About, Cohort, TwoPhase, Warning } from "@tdroc/core";
import type { Censoring } from "@tdroc/survival";
import type { Terms } from "./formula/terms.js";

/**
 * A way to combine covariates into a score and a risk. This interface is all that tdroc knows of any model, built in
 * or not, so one that meets it gets every measure, interval, cross-validation and design.
 */
export interface Model {
  /** The name before the colon in `--model name:a+b`. */
  readonly name: string;
  /** How it describes itself, with the options that it was made with. */
  readonly about?: About;
  /** Its terms, if it brings its own and so takes no formula, as a recalibrated model does. */
  readonly terms?: Terms;
  /** What exp(coefficient) is, such as "hazard ratio", if it has a meaning. */
  readonly ratio?: string;
  /** Whether it takes delayed entry. Default: false. */
  readonly takesEntry?: boolean;
  /** Whether it cannot take terms that change during follow-up, though it takes entry. Default: false. */
  readonly needsFixedTerms?: boolean;
  /** Whether it takes competing events. Default: false. */
  readonly takesCompeting?: boolean;
  /** Whether it gives each of {@link Covariates.strata} its own baseline. Default: false. */
  readonly takesStrata?: boolean;
  /** Whether it adds {@link Covariates.offset} to its linear predictor. Default: false. */
  readonly takesOffset?: boolean;
  /** Whether its fits have {@link Fit.timeTrend}, so that `--ph-test` applies. Default: false. */
  readonly testsHazards?: boolean;
  /** Whether its estimate is the same from any start, so that a fold may start from the fit to everybody. Default: false. */
  readonly isConvex?: boolean;
  /** Whether it is fitted afresh at each horizon. Default: false. */
  readonly timeSpecific?: boolean;
  /** Whether it reads the censoring curve of its {@link FitContext}, so that `--censoring` applies. Default: false. */
  readonly readsCensoring?: boolean;
  /** Whether its own `variance` allows for a two-phase design. Default: false. */
  readonly knowsDesign?: boolean;
  /** Whether it only compares the members of each matched set, and so needs no cohort. Default: false. */
  readonly comparesWithinSets?: boolean;
  /** Whether it is fitted to the unsampled subjects too, and so gives `weights` of its own. Default: false. */
  readonly usesUnsampled?: boolean;
  /** The most coefficients that its formula may have, if it selects among them. Default: 1,000. */
  readonly mostTerms?: number;
  /** Does the work that no weights can change, once, and returns the function that fits. */
  prepare(data: ModelData): Fitter;
  /** See {@link Saving.restore}. */
  readonly restore?: Saving["restore"];
  /** See {@link Saving.share}. */
  readonly share?: Saving["share"];
}

/** How a kind of model gets out of a file, and into one that can be shared. */
export interface Saving {
  /** Rebuilds a predictor from what {@link Fit.save} or `share` gave. A plug-in needs both in order to be saved. */
  restore(saved: SavedFit): Predictor;
  /** Coarsens what {@link Fit.save} gave, if that holds single subjects' times, residuals or scores. */
  share?(saved: SavedFit, subjects: FittedSubjects, horizons: readonly number[]): SharedFit;
}

/** The subjects to whom a model was fitted. */
export interface FittedSubjects extends Pick<ModelData, "cohort" | "covariates"> {
  /** Their weights. */
  readonly weights: Float64Array;
}

/** A fit as it may be published. */
export interface SharedFit {
  /** What takes the place of the fit's own parameters. */
  readonly parameters: object;
  /** The horizons at which they give exactly the fitted risks. */
  readonly exactAt: readonly number[];
  /** The last time that they reach. Default: the end of follow-up, rounded down. */
  readonly followUp?: number;
}

/** The columns of a model, after a formula has been expanded. */
export interface Covariates {
  /** The name of each column, as coefficients are labelled. */
  readonly names: readonly string[];
  /** One array of finite numbers for each name. */
  readonly columns: readonly Float64Array[];
  /** The number of subjects. It is needed only where there are no columns. */
  readonly size?: number;
  /** Each subject's stratum, from 0, if the formula has `strata()`. */
  readonly strata?: Int32Array;
  /** Each subject's sum of the formula's `offset()` terms, if it has any. */
  readonly offset?: Float64Array;
  /** Under a two-phase design, each subject's entry of `TwoPhase.groups`. Only a matched `clogit` fit reads it. */
  readonly groups?: Int32Array;
}

/** What a model is fitted to. */
export interface ModelData {
  /** The subjects, sorted by time. Under a two-phase design, the sampled ones. */
  readonly cohort: Cohort;
  /** Their covariates, in the cohort's order. */
  readonly covariates: Covariates;
  /** Under a two-phase design, how these subjects sit in the whole cohort. Most models need only the weights. */
  readonly twoPhase?: TwoPhase;
  /** Each subject's cluster, numbered from 0, so that a model that tunes itself can hold clusters out whole. */
  readonly clusters?: Int32Array;
}

/**
 * Fits the model under case weights, which are in the cohort's order and may be 0. It is called again for each fold
 * and replicate, and earlier fits must stay valid. It throws a `TdrocError` if the fit cannot be trusted.
 */
export type Fitter = (weights: Float64Array, context?: FitContext) => Fit;

/** What a fit may use besides the weights. */
export interface FitContext {
  /** An earlier fit to the same subjects, from which to start. */
  readonly start?: Fit;
  /** The horizon, for a time-specific model. */
  readonly horizon?: number;
  /** The censoring curve of these subjects. Default: Kaplan–Meier, under the weights of the fit. */
  readonly censoring?: () => Censoring;
  /** Under a two-phase design, the weight of each subject of the whole cohort: 1, a multiplier, or 0 if held out. */
  readonly cohortWeights?: Float64Array;
}

/** Gives scores and risks to any subjects. A saved model is one of these. */
export interface Predictor {
  /** Each subject's score, where higher is riskier. Only a predictor with `scoreVaries` reads the horizon. */
  score(covariates: Covariates, horizon: number): Float64Array;
  /** Each subject's probability of the event by `horizon`. */
  risk(covariates: Covariates, horizon: number): Float64Array;
  /** Whether the score depends on the horizon. Default: false. */
  readonly scoreVaries?: boolean;
  /** The only horizons at which it gives risks, if it does not at all times. */
  readonly riskHorizons?: readonly number[];
  /** If hazards are proportional, the coefficients of the cause of interest and then of each competing one. */
  readonly logHazardRatios?: readonly Float64Array[];
  /** Under competing events, each subject's probability of no event of any cause by `horizon`. */
  eventFree?(covariates: Covariates, horizon: number): Float64Array;
}

/** A fitted model. */
export interface Fit extends Predictor {
  /** The estimates, in the order of `terms`. */
  readonly coefficients: Float64Array;
  /** The names of the coefficients. Default: those of the covariates. */
  readonly terms?: readonly string[];
  /**
   * If the fit chose among its columns, the names of those that it reads. Only they are saved and handed to `restore`,
   * and the coefficients get no intervals, which would ignore the choice.
   */
  readonly selected?: readonly string[];
  /** The λ of a penalised fit. */
  readonly penalty?: number;
  /** The coefficients of the covariates, to be saved where `coefficients` are something else, such as one slope. */
  readonly savedCoefficients?: Float64Array;
  /** The maximised log likelihood. With it, nested models get a test of the added terms. */
  readonly loglik?: number;
  /** The covariance of the coefficients, row-major, where the model has one that is valid without case weights. */
  variance?(): Float64Array;
  /** For each coefficient, its derivative by each subject's weight. With it, variances are robust and need no resampling. */
  influence?(): Float64Array[];
  /** Each subject's share of the information on the coefficients. The shares add up to the number of those. */
  leverage?(): Float64Array;
  /** The derivative of Σ `byRisk[i]` × (subject i's risk by `horizon`) by the weight of each subject who was fitted. */
  pullback?(covariates: Covariates, horizon: number, byRisk: Float64Array): Float64Array;
  /** The variance of each subject's risk by `horizon`, given the rule that turns derivatives by weight into a covariance. */
  riskVariances?(covariates: Covariates, horizon: number, covarianceOf: CovarianceRule): Float64Array;
  /** The same by the model's own account, which holds wherever its `variance` does. */
  ownRiskVariances?(covariates: Covariates, horizon: number): Float64Array;
  /** The score for letting each coefficient change with time, from which proportional hazards are tested. */
  timeTrend?(): TimeTrend;
  /** Weights that replace the design's when accuracy is measured, for a model that uses the unsampled subjects. */
  readonly weights?: Float64Array;
  /** Anything the user should know about this fit. */
  readonly warnings?: readonly Warning[];
  /**
   * What prediction needs besides the coefficients, as plain or typed arrays, numbers and text. It must hold no
   * subject's covariates. A fit whose risk has to be worked out for each horizon reads `horizons`.
   */
  save?(horizons: readonly number[]): object;
}

/** For each coefficient, the score for a trend in it over time, which is near 0 if there is none. */
export interface TimeTrend {
  /** The scores. */
  readonly scores: Float64Array;
  /** Their row-major covariance under the model, which is valid where {@link Fit.variance} is. */
  readonly variance: Float64Array;
  /** For each, its derivative by every subject's weight. */
  readonly influence: Float64Array[];
}

/** The row-major covariance of some estimates, given the derivative of each by every subject's weight. */
export type CovarianceRule = (influence: Float64Array[]) => Float64Array;

/** A fit as it is read back from a saved model. */
export interface SavedFit {
  /** The estimates, in the order of the fit's terms. */
  readonly coefficients: Float64Array;
  /** The names of the model's columns. */
  readonly names: readonly string[];
  /** What {@link Fit.save} gave, with typed arrays as plain ones. It comes from a file, so check it. */
  readonly parameters: unknown;
}
