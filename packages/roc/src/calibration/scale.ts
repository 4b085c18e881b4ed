import { formatTime, type Warning } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";

/** A scale on which the observed risk is modelled as a function of the predicted. */
export interface RiskScale {
  /** Its name, as a term of the fit. */
  readonly name: string;
  of(risk: number): number;
  risk(x: number): number;
  /** The derivative of `risk`. */
  slope(x: number): number;
}

export const LOG_ODDS: RiskScale = {
  name: "logit(risk)",
  of: (risk) => Math.log(risk / (1 - risk)),
  risk: (x) => 1 / (1 + Math.exp(-x)),
  slope: (x) => 1 / (2 + 2 * Math.cosh(x)),
};

export const LOG_HAZARD: RiskScale = {
  name: "log(−log(1 − risk))",
  of: (risk) => Math.log(-Math.log1p(-risk)),
  risk: (x) => -Math.expm1(-Math.exp(x)),
  slope: (x) => Math.exp(x - Math.exp(x)),
};

/** Maps a risk to the scale. One of exactly 0 counts as half the smallest positive risk, and likewise at 1. */
export function placer(assessment: Assessment, scale: RiskScale): (risk: number) => number {
  const { lowest, highest } = extremes(assessment);
  return (risk) => scale.of(risk === 0 ? lowest : risk === 1 ? highest : risk);
}

/** Each subject's risk on the scale. */
export function risksOn(assessment: Assessment, scale: RiskScale): Float64Array {
  return assessment.once(scale, () => {
    const { risk } = assessment;
    const [values, place] = [assessment.scratch(scale.name), placer(assessment, scale)];
    for (let i = 0; i < risk.length; i++) values[i] = place(risk[i]);
    return values;
  });
}

/** Counts the risks that had to be moved onto the scale. */
export function extremeRiskWarnings(assessment: Assessment): Warning[] {
  const { zeros, ones, lowest, highest } = extremes(assessment);
  const moved = [
    ...(zeros > 0 ? [`${zeros} of exactly 0 ${zeros > 1 ? "are" : "is"} taken as ${+lowest.toPrecision(3)}`] : []),
    ...(ones > 0
      ? [`${ones} of exactly 1 ${ones > 1 ? "are" : "is"} taken as 1 − ${+(1 - highest).toPrecision(3)}`]
      : []),
  ];
  if (moved.length === 0) return [];
  const message = `Calibration needs risks between 0 and 1, so at ${formatTime(assessment.horizon, assessment.basis.scored.cohort.unit)}, ${moved.join(" and ")}: halfway to the nearest other risk.`;
  return [{ code: "extreme-risks", message }];
}

function extremes(assessment: Assessment) {
  return assessment.once("extreme risks", () => {
    const { risk } = assessment;
    const present = assessment.basis.scored.originalWeights;
    let [least, most, zeros, ones] = [1, 0, 0, 0];
    for (let i = 0; i < risk.length; i++) {
      if (present[i] === 0) continue;
      if (risk[i] === 0) zeros++;
      else if (risk[i] < least) least = risk[i];
      if (risk[i] === 1) ones++;
      else if (risk[i] > most) most = risk[i];
    }
    const [lowest, highest] = [Math.max(least / 2, Number.MIN_VALUE), Math.min((1 + most) / 2, 1 - Number.EPSILON / 2)];
    return { zeros, ones, lowest, highest };
  });
}
