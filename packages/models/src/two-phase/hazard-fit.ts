import { dot, originalCoefficients, type Standardised } from "@tdroc/core/internal";
import type { Baseline } from "../baseline.js";
import { coxPredictor, type CauseHazard } from "../cox/predictor.js";
import { saveCox } from "../cox/saved.js";
import type { Fit } from "../model.js";

/** A fit that predicts, and is saved, as a Cox model is. */
export function hazardFit(terms: Standardised, parameters: Float64Array, baseline: Baseline): Fit {
  const hazard = hazardOf(terms, parameters, baseline);
  return { ...coxPredictor(hazard), coefficients: hazard.coefficients, save: () => saveCox(hazard) };
}

/** The hazard with these `parameters` for the standardised terms, and this `baseline` at their means. */
export function hazardOf({ means, scales }: Standardised, parameters: Float64Array, baseline: Baseline): CauseHazard {
  const coefficients = originalCoefficients(parameters, scales);
  return { coefficients, centre: dot(coefficients, means), baseline: () => baseline };
}
