import { TdrocError } from "@tdroc/core";
import { massPullBackOf, type Estimation } from "./estimation.js";
import type { Measure, MeasureTraits } from "./measure.js";

/** Throws a usage error if a measure has no meaning under an estimation. */
export function checkMeasure(measure: MeasureTraits, estimation: Estimation): void {
  const obstacle = obstacleToMeasure(measure, estimation);
  if (obstacle) throw new TdrocError("usage", obstacle);
}

/** Why a measure has no meaning under an estimation, if it has none. */
export function obstacleToMeasure(measure: MeasureTraits, estimation: Estimation): string | undefined {
  const { name, reads = "curve", needs = [] } = measure;
  const { method = "ipw", cases, controlsAfter } = estimation;
  if (reads === "cohort" && (cases === "incident" || controlsAfter !== undefined)) {
    const option = cases === "incident" ? "--cases incident" : "--controls-after";
    return `${name} has no meaning with ${option}, which offers auc, youden, and tpr and fpr other than at risk=.`;
  }
  if (needs.includes("outcomes") && method === "model") {
    return `${name} would be perfect by construction under --method model. Use another method.`;
  }
  return needs.includes("ipw") && method !== "ipw" ? `${name} needs --method ipw.` : undefined;
}

/**
 * Whether a measure and its estimator both have derivatives. With `hasFittedRisk`, the measure must have one by the
 * risks too, if it reads them.
 */
export function hasClosedForm(
  measure: MeasureTraits & Pick<Measure, "closedForm" | "followsRisk">,
  estimation: Estimation,
  hasFittedRisk = false,
): boolean {
  const { closedForm, followsRisk = false, reads, needs = [] } = measure;
  const follows = typeof followsRisk === "function" ? followsRisk(estimation) : followsRisk;
  if (closedForm !== true || (hasFittedRisk && needs.includes("risk") && !follows)) return false;
  return reads === "pairs" || massPullBackOf(estimation) !== undefined;
}
