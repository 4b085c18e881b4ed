import { TdrocError, type About, type Warning } from "@tdroc/core";
import type { EffectiveSizes } from "@tdroc/core/distributions";
import type { Assessment } from "./assessment.js";
import type { Estimation } from "./estimation.js";
import type { Quantity } from "./quantity.js";

/** Extra fields for the rows of a measure that comes in several parts, such as the points of a curve. */
export interface MeasureFields {
  /** The false positive rate at which a ROC curve is read. */
  readonly fpr?: number;
  /** The quantile of the score or of the risk at which a curve is read. */
  readonly quantile?: number;
  /** The predicted risk, or the risk threshold, at which a curve is read. */
  readonly risk?: number;
  /** In a reclassification table, whose share the cell gives. */
  readonly among?: "cases" | "controls";
  /** In a reclassification table, the category under the reference score. */
  readonly from?: string;
  /** In a reclassification table, the category under this score. */
  readonly to?: string;
}

/** What tdroc needs to know about a measure, besides how to compute it. */
export interface MeasureTraits {
  /** The name in the rows. */
  readonly name: string;
  /** Its name and meaning for a reader. Default: just its name. */
  readonly about?: About;
  /** The values it can take. Intervals use the logit scale for [0, 1], and the log scale for [0, Infinity]. */
  readonly range?: readonly [number, number];
  /** The value of a useless score, if one that points the wrong way falls below it. That gets a warning. */
  readonly chance?: number;
  /** Which direction is good, if either is. */
  readonly better?: "higher" | "lower";
  /**
   * What it reads: the ROC curve, under any definition of cases and controls (the default); masses that split the whole
   * cohort, so cumulative cases and dynamic controls; or pairs of subjects, whatever the estimator.
   */
  readonly reads?: "curve" | "cohort" | "pairs";
  /** What it needs that is not always there: a risk, a hazard, a censoring curve, observed outcomes, `ipw`, or the fit that `--calibration` chooses. */
  readonly needs?: readonly ("risk" | "hazard" | "censoring" | "outcomes" | "ipw" | "calibration")[];
  /** Whose scarcity makes it uncertain: the `cases`, the `controls`, `both` (the default), or as a function counts. */
  readonly restsOn?: "cases" | "controls" | "both" | ((assessment: Assessment) => EffectiveSizes);
  /** For a mean of a few possible steps, how far apart they can be. Its interval then allows for steps that nobody took. */
  readonly stride?: number;
  /** Whether it is read off a curve that was fitted on the logit scale, or one like it. @internal */
  readonly isFittedAsLogit?: boolean;
  /** Whether it compares a score with the reference score, rather than describing one. */
  readonly compares?: boolean;
  /** Under cross-validation: averaged over folds (the default), taken on the pooled risks, or left as it is. */
  readonly validation?: "folds" | "pooled" | "apparent";
  /** `percentile` takes its limits from the replicates themselves, for a value that is far from normal. `none` gives none. */
  readonly interval?: "percentile" | "none";
  /** For a measure of pairs, the time up to which it counts them, if that is not the horizon. It is then taken once. */
  readonly until?: number;
  /** The cutoff of the score at which it is taken, if that is fixed. */
  readonly cutoff?: number;
  /** Extra fields for its rows. */
  readonly fields?: MeasureFields;
}

/** A measure of accuracy at a horizon. */
export interface Measure extends MeasureTraits {
  /** The value. `reference` is the reference score, if the measure `compares`. A result that is not finite is undefined. */
  compute(assessment: Assessment, reference: Assessment): number | Quantity;
  /** Whether `compute` returns a {@link Quantity} whose influence is complete. */
  readonly closedForm?: boolean;
  /** Whether that influence also has the derivative by the risks that it reads, so that those may be fitted. @internal */
  readonly followsRisk?: boolean | ((estimation: Estimation) => boolean);
  /** For a distance between a fitted curve and the ideal one, what its interval is made from. @internal */
  readonly distance?: Distance;
  /** What a reader should know about its value, besides what concerns the estimator. */
  warnings?(assessment: Assessment): Warning[];
  /** For a measure that tunes something, its value on held-out rows when tuned on the training rows. */
  heldOut?(assessment: Assessment, training: Assessment): number | Quantity;
}

/** The curve behind a distance. @internal */
export interface Distance {
  /** The numbers that fix the curve. */
  readonly parameters: readonly Measure[];
  /** Gives the same distance between two curves, of which the second is by default the ideal. It outlives the assessment. */
  gap(assessment: Assessment): (parameters: readonly number[], from?: readonly number[]) => number;
}

/** One number for all the horizons, made from measures at each. */
export interface SummaryMeasure extends MeasureTraits {
  /** The measures to take at each horizon. */
  readonly parts: readonly Measure[];
  /** The summary of `values[part][horizon]`, for ascending horizons. */
  summarise(values: readonly (readonly number[])[], horizons: readonly number[]): number;
}

/**
 * Makes a measure of your own. It gets differences, intervals and cross-validation like a built-in one.
 * @example defineMeasure({ name: "gap", range: [0, 1], compute: ({ roc }) => Math.max(...roc.map((p) => p.tpr - p.fpr)) })
 */
export function defineMeasure(measure: Measure): Measure {
  if (typeof measure?.name !== "string" || typeof measure.compute !== "function") {
    throw new TdrocError("usage", "A measure needs a name and a compute function.");
  }
  return measure;
}

/** A measure with the traits of `base`. Unlike a spread at the top of a module, a bundler can drop this call. */
export function measureLike(base: Partial<Measure>, own: Measure): Measure {
  return { ...base, ...own };
}

/** The number that a measure computed. One that is not finite is an undefined result. */
export function valueOf(computed: number | Quantity): number {
  const value = typeof computed === "object" ? computed?.value : computed;
  if (Number.isFinite(value)) return value;
  throw new TdrocError("undefined-result", "The data give this measure no finite value.");
}
