import type { Measure, MeasureFields } from "../measure.js";
import { observedRisk } from "./calibration.js";
import { riskQuantile } from "./predictiveness.js";
import { netBenefit, treatAllBenefit } from "./net-benefit.js";
import { rate } from "./rates.js";
import { riskGroup, riskShare } from "./risk-groups.js";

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

const RISK_GROUPS = 10;

/** What a calibration plot shows beside its curve: each tenth of the risks, and their spread in bins that cover an even `grid`. */
export function besideCalibration(grid: readonly number[]): Measure[] {
  const tenths = Array.from({ length: RISK_GROUPS }, (_, k) => riskGroup(k / RISK_GROUPS, (k + 1) / RISK_GROUPS));
  const width = 2 * (grid[1] - grid[0]);
  const length = grid.length > 1 ? Math.min(Math.floor(grid[grid.length - 1] / width) + 2, Math.round(1 / width)) : 0;
  const first = Math.max(Math.floor(grid[0] / width) - 1, 0);
  const centres = Array.from({ length: length - first }, (_, k) => +((first + k + 0.5) * width).toPrecision(12));
  return [...tenths.flat(), ...centres.map((risk) => riskShare(risk, width))];
}

function point(measure: Measure, fields: MeasureFields): Measure {
  return { ...measure, fields, validation: "pooled" };
}
