import { TdrocError } from "@tdroc/core";
import { massPullBackOf, type Estimation } from "./estimation.js";
import type { Measure, MeasureTraits } from "./measure.js";

/** Throws a usage error if a measure has no meaning under an estimation. */
export function checkMeasure(measure: MeasureTraits, estimation: Estimation, _hasEntry?: boolean): void {
  const { name, reads = "curve", needs = [] } = measure;
  const { method = "ipw", cases, controlsAfter } = estimation;
  const refuse = (message: string) => new TdrocError("usage", message);
  if (reads === "cohort" && (cases === "incident" || controlsAfter !== undefined)) {
    const option = cases === "incident" ? "--cases incident" : "--controls-after";
    throw refuse(
      `${name} has no meaning with ${option}, which offers auc, youden, and tpr and fpr other than at risk=.`,
    );
  }
  if (needs.includes("outcomes") && method === "model") {
    throw refuse(`${name} would be perfect by construction under --method model. Use another method.`);
  }
  if (needs.includes("ipw") && method !== "ipw") throw refuse(`${name} needs --method ipw.`);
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
