import { TdrocError } from "@tdroc/core";
import * as v from "valibot";
import { linearPredictor } from "../linear-predictor.js";
import type { Predictor, SavedFit } from "../model.js";
import { checkSaved, finiteSchema, risingSchema, savedHorizon } from "../saved/schema.js";
import { riskAtScore, type RiskCurve } from "./isotonic.js";

/** Scores and risks from a rank model, given the curve from score to risk at each horizon. */
export function rankPredictor(coefficients: Float64Array, curveAt: (horizon: number) => RiskCurve): Predictor {
  return {
    score: (covariates) => linearPredictor(covariates, coefficients),
    risk(covariates, horizon) {
      const curve = curveAt(horizon);
      return linearPredictor(covariates, coefficients).map((score) => riskAtScore(curve, score));
    },
  };
}

/** The predictor of a saved rank model. It has risks only at the horizons with which it was saved. */
export function restoreRank({ coefficients, parameters }: SavedFit): Predictor {
  const curveSchema = v.pipe(
    v.strictObject({ horizon: finiteSchema(), scores: risingSchema(), risks: risingSchema() }),
    v.check(({ scores, risks }) => scores.length === risks.length, "each score needs one risk"),
    v.check(({ risks }) => risks[0] >= 0 && risks[risks.length - 1] <= 1, "there must be risks, from 0 to 1"),
  );
  const { curves } = checkSaved(v.strictObject({ curves: v.array(curveSchema) }), parameters);
  const horizons = curves.map(({ horizon }) => horizon);
  return rankPredictor(coefficients, (horizon) => {
    if (curves.length > 0) return curves[savedHorizon(horizons, horizon)];
    throw new TdrocError(
      "usage",
      `This rank model was saved with scores only. For risks, save it with --at ${horizon}.`,
    );
  });
}
