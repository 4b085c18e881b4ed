import type { Measure, MeasureFields } from "../measure.js";
import { observedRisk } from "./calibration.js";
import { riskQuantile } from "./predictiveness.js";
import { netBenefit, treatAllBenefit } from "./net-benefit.js";
import { rate } from "./rates.js";

/** For each kind of curve, the measures that give its height at one place along the horizontal axis. */
export const CURVE_POINTS = {
  /** The true positive rate at a false positive rate. */
  roc: (fpr: number): Measure[] => [point(rate("tpr", "fpr", fpr), { fpr })],
  /** The true positive rate at a cutoff. */
  rocAtCutoff: (cutoff: number): Measure[] => [rate("tpr", "cutoff", cutoff)],
  /** The positive predictive value above a quantile of the score. */
  ppv: (quantile: number): Measure[] => [point(rate("ppv", "quantile", quantile), { quantile })],
  /** The net benefit at a risk threshold, of the score and of treating all. */
  decision: (risk: number): Measure[] => [
    point(netBenefit(risk, { isOnCurve: true }), { risk }),
    point(treatAllBenefit(risk), { risk }),
  ],
  /** The observed risk at a predicted risk. */
  calibration: (risk: number): Measure[] => [observedRisk(risk)],
  /** The predicted risk at a quantile. */
  predictiveness: (quantile: number): Measure[] => [point(riskQuantile(quantile), { quantile })],
};

function point(measure: Measure, fields: MeasureFields): Measure {
  return { ...measure, fields, validation: "pooled" };
}
