import { CAUSE } from "@tdroc/core/internal";
import * as v from "valibot";
import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Predictor, SavedFit, Saving } from "../model.js";
import { coarsen } from "../saved/coarsen.js";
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

/** How it is shared and restored. Each risk is read off at the subject's own residual, so sharing leaves none exact. */
export const AFT_SAVING: Saving = {
  restore(saved) {
    const residuals = readResiduals(saved);
    return aftPredictor(saved.coefficients, () => residuals);
  },
  share(saved, { cohort, weights, covariates }) {
    const all = linearPredictor(covariates, saved.coefficients).map((fitted, i) => Math.log(cohort.time[i]) - fitted);
    const observed = all.filter((_, i) => weights[i] > 0).sort();
    const events = all.filter((_, i) => weights[i] > 0 && cohort.status[i] === CAUSE).sort();
    const [from, to] = [Math.ceil(2 * events[0] - 1) / 2, Math.floor(2 * events[events.length - 1] + 1) / 2];
    return { parameters: { residuals: coarsen(readResiduals(saved), events, { from, to, observed }) }, exactAt: [] };
  },
};

function readResiduals({ parameters }: SavedFit): Baseline {
  const { residuals } = checkSaved(v.strictObject({ residuals: baselineSchema() }), parameters);
  if (residuals.values.some((risk) => risk > 1)) throw damagedModel('"parameters.residuals" has values above 1');
  return residuals;
}
