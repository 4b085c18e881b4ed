import type { Buffers, NamedColumns, Ranking, WeightedCohort } from "@tdroc/core/internal";
import type { Censoring } from "@tdroc/survival";
import type { Assessment } from "./assessment.js";
import type { Influence } from "./quantity.js";

/** Subjects with a score. The functions are called only if an estimator or a measure needs what they give. */
export interface ScoredCohort extends WeightedCohort {
  /** Each subject's score, in the cohort's order. Higher is riskier. */
  readonly score: Float64Array;
  /** Whether the score is minus a marker. Cutoffs are then in the marker's units, and positive below them. */
  readonly reversed?: boolean;
  /** The subjects in order of score. */
  readonly ranking: () => Ranking;
  /** The censoring curve that inverse weighting uses at a horizon. */
  readonly censoring: (horizon: number) => Censoring;
  /** Each subject's predicted probability of the event by a horizon. */
  readonly risk: (horizon: number) => Float64Array;
  /** Each subject's predicted probability of no event of any cause by a horizon. */
  readonly eventFree: (horizon: number) => Float64Array;
  /** Each subject's hazard of the event, up to a common factor, from a Cox model on the score. */
  readonly relativeHazard: () => Float64Array;
  /** Fits a hazard model to columns of these subjects, for calibration. */
  readonly fitHazards?: HazardFitter;
  /** The weights of the original data, where `weights` are those of a replicate. Window widths follow these. */
  readonly originalWeights: Float64Array;
  /** For a subsample, its share of the cohort. Windows stay as wide as they are there. Default: 1. */
  readonly share?: number;
  /**
   * Whether they are a fold of a larger cohort. One without cases still has a Brier score or a net benefit, and leaving
   * it out would overstate their mean over the folds.
   */
  readonly isFold?: boolean;
  /** Work arrays, kept from one replicate to the next. */
  readonly buffers: Buffers;
  /** Work arrays for what no score affects, shared by all scores that are assessed together under the same weights. */
  readonly commonBuffers?: Buffers;
}

/**
 * Fits log{−log(1 − risk by `horizon`)} = α + β′columns, with follow-up cut at the horizon: by a Cox model, or by Fine
 * and Gray's under competing events.
 */
export type HazardFitter = (
  subjects: WeightedCohort,
  terms: NamedColumns,
  horizon: number,
) => {
  /** α, and then β. */
  readonly coefficients: Float64Array;
  /** For each of those, its derivative by each subject's weight. */
  influence(): Float64Array[];
};

/** Hands the derivatives by the masses on to what the estimator made them from. Returns false if that has none. */
export type MassPullBack = (assessment: Assessment, influence: Influence, stages: Stages) => boolean;

/** The ways from an estimator's inputs back to the case weights. Each takes derivatives by logarithms. */
export interface Stages {
  weights(via: Float64Array): void;
  population(via: Float64Array): void;
  /** Returns false if the curve has no derivative. */
  censoring(censoring: Censoring, via: Float64Array, through: number): boolean;
}

/** How much of each subject's weight an estimator gives to each state at the horizon, in the cohort's order. */
export interface StateMasses {
  /** The event of interest has happened. */
  readonly cases: Float64Array;
  /** A competing event has happened. Absent if the cohort has none. */
  readonly competing?: Float64Array;
  /** No event has happened. */
  readonly eventFree: Float64Array;
}

/**
 * An estimator of cumulative masses. It is told all the `horizons`, ascending, so that they can share work, and is then
 * asked for them one at a time. What it returns may be overwritten by the next call. Under delayed entry, `population`
 * gives the weights that restore the score's distribution.
 */
export type Estimator = (
  scored: ScoredCohort,
  horizons: readonly number[],
  population?: () => Float64Array,
) => (horizon: number) => StateMasses;

/** Who counts as a case and as a control, and by how much. Every measure but concordance is a function of these. */
export interface Masses {
  /** Each subject's mass as a case, in the cohort's order. */
  readonly cases: Float64Array;
  /** Each subject's mass as a control. */
  readonly controls: Float64Array;
  /** Each subject's mass as anything but a case. It is `controls`, unless competing events are excluded from those. */
  readonly nonCases: Float64Array;
  /** The AUC, where the estimator defines it apart from the masses. */
  readonly area?: number;
  /** The weight of each observed event behind the cases, where those are incident and found near the horizon. */
  readonly events?: Float64Array;
}
