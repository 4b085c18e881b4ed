import * as v from "valibot";
import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Predictor, SavedFit } from "../model.js";
import { baselineSchema, checkSaved, damagedModel } from "../saved/schema.js";

/** Scores and risks from an accelerated failure time model, given the distribution function of its residuals. */
export function aftPredictor(coefficients: Float64Array, distribution: () => Baseline): Predictor {
  const negated = coefficients.map((value) => -value);
  const score = (covariates: Covariates) => linearPredictor(covariates, negated);
  return {
    score,
    risk(covariates, horizon) {
      const [residuals, logHorizon] = [distribution(), Math.log(horizon)];
      return score(covariates).map((value) => baselineAt(residuals, logHorizon + value));
    },
  };
}

/** The predictor of a saved accelerated failure time model. */
export function restoreAft({ coefficients, parameters }: SavedFit): Predictor {
  const { residuals } = checkSaved(v.strictObject({ residuals: baselineSchema() }), parameters);
  if (residuals.values.some((risk) => risk > 1)) throw damagedModel('"parameters.residuals" has values above 1');
  return aftPredictor(coefficients, () => residuals);
}
