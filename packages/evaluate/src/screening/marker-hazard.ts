import { confidenceOf, type EffectiveSizes } from "@tdroc/core/distributions";
import { dot } from "@tdroc/core/internal";
import type { MarkerEffect } from "@tdroc/models/internal";
import { withLeverage } from "../coefficients/covariance.js";
import { estimated, type MarkerEstimate } from "./marker-estimate.js";
import type { Screening } from "./screening.js";
import { nullP, TAIL } from "./tail-p.js";

/** The row of a marker's coefficient, as `fit` would give it but for a p-value that holds in the tail. */
export function hazardRow(
  screening: Screening,
  effect: MarkerEffect,
  weights: Float64Array,
  sizes: EffectiveSizes,
): MarkerEstimate {
  const { plan, study, units, level, varianceOf } = screening;
  const { coefficient: estimate, scale: sd } = effect;
  const isPlain = plan.weights === undefined && !varianceOf;
  const [byWeight] = isPlain ? [] : withLeverage({ study, inference: { ci: "auto" } }, effect, [effect.influence()]);
  const derivatives = byWeight && { influence: byWeight.map((value, i) => value * weights[i]) };
  const se = Math.sqrt(derivatives ? units.variance(derivatives) : effect.variance);
  const degrees = derivatives && units.degrees(derivatives);
  const row = estimated({ estimate, se, sizes, degrees }, level, derivatives ? "influence" : "model", true);
  const ratios = { sd, hazardRatio: Math.exp(estimate), hazardRatioPerSd: Math.exp(estimate * sd) };
  if (row.p === undefined || row.p >= TAIL) return Object.assign(row, ratios);
  // Wald's p is far too small for a skewed marker, and the other trusts the marker to be alike in all subjects.
  const [outcome, marker] = effect.scoreFactors();
  const p = nullP({ statistic: dot(outcome, marker), outcome, marker, present: weights, varianceOf });
  // The few degrees of freedom of a design's variance would leave no power this far out, where the other p guards instead.
  const { p: wald = 1 } = confidenceOf({ estimate, se, sizes }, level, true);
  return Object.assign(row, ratios, { p: Math.max(wald, p || 0) });
}
