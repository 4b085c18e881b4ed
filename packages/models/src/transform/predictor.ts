import * as v from "valibot";
import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Predictor, SavedFit, Saving } from "../model.js";
import { followUpRange } from "../saved/coarsen.js";
import { knotsAmong, reachOf, sharedCentre, sharedHazard } from "../saved/hazards.js";
import { baselineSchema, checkSaved, finiteSchema } from "../saved/schema.js";
import { quickLog1p } from "./quick-log.js";

/** What a transformation model needs for prediction, besides its coefficients. */
export interface TransformParameters {
  /** The parameter of G. */
  readonly r: number;
  /** The score of the subject whom `baseline` describes. An average one keeps e^score in range. */
  readonly centre: number;
  /** Λ. */
  readonly baseline: Baseline;
}

/** Scores and risks from a transformation model. */
export function transformPredictor(
  coefficients: Float64Array,
  { r, centre, baseline }: TransformParameters,
): Predictor {
  return {
    score: (covariates) => linearPredictor(covariates, coefficients),
    risk(covariates, horizon) {
      const offset = Math.log(baselineAt(baseline, horizon)) - centre;
      const scores = linearPredictor(covariates, coefficients);
      return scores.map((score) => -Math.expm1(-cumulativeHazard(Math.exp(score + offset), r)));
    },
  };
}

/** How a transformation model is shared and restored. */
export const TRANSFORM_SAVING: Saving = {
  restore: (saved) => transformPredictor(saved.coefficients, readParameters(saved)),
  share(saved, subjects, horizons) {
    const exact = readParameters(saved);
    const baseline = sharedHazard(exact, subjects, followUpRange(subjects, horizons));
    const parameters = { r: exact.r, centre: sharedCentre(exact.centre), baseline };
    return { parameters, followUp: reachOf([baseline]), exactAt: knotsAmong(horizons, [baseline]) };
  },
};

function readParameters({ parameters }: SavedFit): TransformParameters {
  const r = v.pipe(finiteSchema(), v.minValue(0));
  const schema = v.strictObject({ r, centre: finiteSchema(), baseline: baselineSchema() });
  return checkSaved(schema, parameters);
}

/** G(u) = log(1 + r·u)/r, the cumulative hazard of a subject with u = Λ·e^η. */
export function cumulativeHazard(u: number, r: number): number {
  return r > 0 ? quickLog1p(r * u) / r : u;
}
