import { countAtMost, lazy, numbersOf, toTable, type Warning } from "@tdroc/core/internal";
import { checkMeasure } from "./applicability.js";
import type { Assessment } from "./assessment.js";
import { assessor } from "./assessor.js";
import { checkEstimation, type Estimation } from "./estimation.js";
import { scoredCohorts, type MarkerData } from "./marker-data.js";
import { areaUnderCurve, auc } from "./measures/auc.js";
import { cutoffsOf, signedCutoff, toRates } from "./path.js";
import { massWarnings } from "./warnings.js";

/** The input of {@link rocCurve}. */
export interface RocInput extends MarkerData, Estimation {
  /** The time by which the event is predicted. */
  readonly horizon: number;
  /** The cutoffs at which to give the rates. Default: every distinct score, and then −∞. */
  readonly cutoffs?: ArrayLike<number>;
}

/** The points of a ROC curve. A subject is positive if its score exceeds the cutoff. */
export interface RocPoints {
  /** The cutoffs. */
  readonly cutoffs: Float64Array;
  /** The true positive rate, or sensitivity, at each cutoff. */
  readonly tpr: Float64Array;
  /** The false positive rate, or 1 − specificity, at each cutoff. */
  readonly fpr: Float64Array;
}

/** A time-dependent ROC curve. */
export interface RocCurve extends RocPoints {
  /** The area under the whole curve. */
  readonly auc: number;
  /** Anything a reader of the curve should know. */
  readonly warnings: readonly Warning[];
}

/**
 * The ROC curve of a marker for the event by `horizon` (Heagerty, Lumley and Pepe 2000). Higher scores mean higher
 * risk, and equal scores count one half.
 * @example rocCurve({ time, event, marker, horizon: 365 }).auc
 */
export function rocCurve(input: RocInput): RocCurve {
  const scored = scoredCohorts(input, ["horizon", "cutoffs"])(input);
  checkEstimation(input, [input.horizon]);
  checkMeasure(auc, input);
  const cutoffs = input.cutoffs && numbersOf(toTable({ cutoffs: input.cutoffs }), "cutoffs").slice();
  const assessment = assessor(scored, input, [input.horizon])(input.horizon);
  const points = lazy(() => rocPoints(assessment, cutoffs));
  return {
    auc: areaUnderCurve(assessment).value,
    warnings: massWarnings(assessment),
    get cutoffs() {
      return points().cutoffs;
    },
    get tpr() {
      return points().tpr;
    },
    get fpr() {
      return points().fpr;
    },
  };
}

/** The ROC curve of an assessment, at the given cutoffs or at all. */
export function rocPoints(assessment: Assessment, cutoffs?: Float64Array): RocPoints {
  const [tpr, fpr] = [toRates(assessment.path("cases")), toRates(assessment.path("controls"))];
  const { scored } = assessment.basis;
  const ranking = scored.ranking();
  if (!cutoffs) return { cutoffs: cutoffsOf(ranking, scored.reversed), tpr, fpr };
  const steps = cutoffs.map(
    (cutoff) => ranking.values.length - countAtMost(ranking.values, signedCutoff(scored, cutoff)),
  );
  return { cutoffs, tpr: steps.map((step) => tpr[step]), fpr: steps.map((step) => fpr[step]) };
}
