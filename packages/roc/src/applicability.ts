import { TdrocError } from "@tdroc/core";
import { needsCensoring, type Estimation } from "./estimation.js";
import type { Measure, MeasureTraits } from "./measure.js";

/** Throws a usage error if a measure has no meaning under an estimation, or with delayed entry. */
export function checkMeasure(measure: MeasureTraits, estimation: Estimation, hasEntry: boolean): void {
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
  if (hasEntry && needs.includes("censoring")) {
    throw refuse(`${name} needs a censoring curve, which --entry rules out. Use c-harrell or c-incident.`);
  }
  if (hasEntry && reads !== "pairs" && needsCensoring(estimation)) {
    const remedy = cases === "incident" ? "Leave out --controls-after" : "Use --method km or nne";
    throw refuse(`Censoring weights cannot be estimated with --entry. ${remedy}.`);
  }
}

/** Whether a measure of fixed scores and risks has a closed-form standard error, given a Kaplan–Meier censoring curve. */
export function hasClosedForm(measure: MeasureTraits & Pick<Measure, "closedForm">, estimation: Estimation): boolean {
  const { method = "ipw", cases = "cumulative" } = estimation;
  return measure.closedForm === true && (measure.reads === "pairs" || (method === "ipw" && cases === "cumulative"));
}
