import { CAUSE, firstBeyond, TdrocError } from "@tdroc/core/internal";
import * as v from "valibot";
import { linearPredictor } from "../linear-predictor.js";
import type { Predictor, SavedFit, Saving } from "../model.js";
import { checkHorizonsApart } from "../saved/coarsen.js";
import { checkSaved, finiteSchema, risingSchema, savedHorizon } from "../saved/schema.js";
import { pooledCurve, riskAtScore, type RiskCurve } from "./isotonic.js";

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

/** How a rank model is shared and restored. It has risks only at the horizons with which it was saved. */
export const RANK_SAVING: Saving = {
  restore: restoreRank,
  share(saved, subjects, horizons) {
    const { cohort, weights, covariates } = subjects;
    checkHorizonsApart(subjects, horizons);
    const scores = linearPredictor(covariates, saved.coefficients);
    const curves = readCurves(saved).map(({ horizon, ...curve }) => {
      const end = firstBeyond(cohort, horizon);
      return { horizon, ...pooledCurve(curve, scores, weights, (i) => i < end && cohort.status[i] === CAUSE) };
    });
    return { parameters: { curves }, exactAt: [] };
  },
};

function readCurves({ parameters }: SavedFit): (RiskCurve & { horizon: number })[] {
  const curveSchema = v.pipe(
    v.strictObject({ horizon: finiteSchema(), scores: risingSchema(), risks: risingSchema() }),
    v.check(({ scores, risks }) => scores.length === risks.length, "each score needs one risk"),
    v.check(({ risks }) => risks[0] >= 0 && risks[risks.length - 1] <= 1, "there must be risks, from 0 to 1"),
  );
  return checkSaved(v.strictObject({ curves: v.array(curveSchema) }), parameters).curves;
}

function restoreRank(saved: SavedFit): Predictor {
  const curves = readCurves(saved);
  const horizons = curves.map(({ horizon }) => horizon);
  const predictor = rankPredictor(saved.coefficients, (horizon) => {
    if (curves.length > 0) return curves[savedHorizon(horizons, horizon)];
    throw new TdrocError(
      "usage",
      `This rank model was saved with scores only. For risks, save it with --at ${horizon}.`,
    );
  });
  return { ...predictor, riskHorizons: horizons };
}
