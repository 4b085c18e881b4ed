import * as v from "valibot";
import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Predictor, SavedFit, Saving } from "../model.js";
import { followUpRange } from "../saved/coarsen.js";
import { knotsAmong, reachOf, sharedCentre, sharedHazard } from "../saved/hazards.js";
import { baselineSchema, checkSaved, finiteSchema } from "../saved/schema.js";

/** What a transformation model needs for prediction, besides its coefficients. */
export interface TransformParameters {
  /** The parameter of G. */
  readonly r: number;
  /** The score of the subject whom `hazard` describes. An average one keeps e^score in range. */
  readonly centre: number;
  /** That subject's cumulative hazard G(Λ). Λ itself can overflow. */
  readonly hazard: Baseline;
}

/** Scores and risks from a transformation model. */
export function transformPredictor(coefficients: Float64Array, { r, centre, hazard }: TransformParameters): Predictor {
  return {
    score: (covariates) => linearPredictor(covariates, coefficients),
    risk(covariates, horizon) {
      const offset = logOfHazard(baselineAt(hazard, horizon), r) - centre;
      const scores = linearPredictor(covariates, coefficients);
      return scores.map((score) => -Math.expm1(-hazardAtLog(score + offset, r)));
    },
  };
}

/** How a transformation model is shared and restored. */
export const TRANSFORM_SAVING: Saving = {
  restore: (saved) => transformPredictor(saved.coefficients, readParameters(saved)),
  share(saved, subjects, horizons) {
    const { r, centre, hazard } = readParameters(saved);
    const moved = (value: number) => hazardAtLog(logOfHazard(value, r) + sharedCentre(centre) - centre, r);
    const exact = { times: hazard.times, values: Array.from(hazard.values, moved) };
    const coarse = sharedHazard(exact, subjects, followUpRange(subjects, horizons));
    const parameters = { r, centre: sharedCentre(centre), hazard: coarse };
    return { parameters, followUp: reachOf([coarse]), exactAt: knotsAmong(horizons, [coarse]) };
  },
};

function readParameters({ parameters }: SavedFit): TransformParameters {
  const head = { r: v.pipe(finiteSchema(), v.minValue(0)), centre: finiteSchema() };
  if (Object.hasOwn(Object(parameters), "hazard"))
    return checkSaved(v.strictObject({ ...head, hazard: baselineSchema() }), parameters);
  // Format 1 has Λ.
  const { r, centre, baseline } = checkSaved(v.strictObject({ ...head, baseline: baselineSchema() }), parameters);
  return { r, centre, hazard: { ...baseline, values: baseline.values.map((level) => cumulativeHazard(level, r)) } };
}

/** G(u), given log u. */
export function hazardAtLog(log: number, r: number): number {
  return r > 0 && log > 100 ? (log + Math.log(r)) / r : cumulativeHazard(Math.exp(log), r);
}

/** The log u at which G(u) is `hazard`. */
export function logOfHazard(hazard: number, r: number): number {
  return r > 0 ? r * hazard + Math.log(-Math.expm1(-r * hazard) / r) : Math.log(hazard);
}

/** G(u) = log(1 + r·u)/r, the cumulative hazard of a subject with u = Λ·e^η. */
export function cumulativeHazard(u: number, r: number): number {
  return r > 0 ? Math.log1p(r * u) / r : u;
}
