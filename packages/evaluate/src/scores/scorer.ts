import { gather, numbersOf } from "@tdroc/core/internal";
import { expandTerms } from "@tdroc/models";
import { risksOf } from "@tdroc/roc/internal";
import type { Group } from "../study/groups.js";
import { pickSubjects, type Study } from "../study/study.js";
import type { Weighting } from "../study/weighting.js";
import { predictorPrediction, StudyModel } from "./study-model.js";
import { makePrediction, type Prediction } from "./prediction.js";
import { riskColumnAt, type ScorePlan } from "./score-plan.js";

/** A score, read from the data. */
export interface Scorer {
  readonly plan: ScorePlan;
  /** The model, if the score is fitted to these data. */
  readonly model?: StudyModel;
  /** The prediction for the sample under some weights. A score that is not fitted always gives the same one. */
  predict(weighting: Weighting): Prediction;
}

/** Reads a score. `everybody` gives a fitted model its censoring curve. */
export function scorerOf(plan: ScorePlan, study: Study, everybody: Group): Scorer {
  if (plan.kind === "model") {
    const model = new StudyModel(plan, study, everybody);
    return { plan, model, predict: (weighting) => model.predict(weighting) };
  }
  const prediction = fixedPrediction(plan, study);
  return { plan, predict: () => prediction };
}

function fixedPrediction(plan: Exclude<ScorePlan, { kind: "model" }>, { measured, measuredOrder }: Study): Prediction {
  if (plan.kind === "saved") {
    const { terms, predictor } = plan.loaded;
    const covariates = pickSubjects(expandTerms(terms, measured), measuredOrder);
    return predictorPrediction(
      plan.label,
      covariates,
      () => predictor,
      () => predictor.scoreVaries === true,
    );
  }
  if (plan.kind === "risk") {
    const columns = plan.columns.map((name) => gather(risksOf(measured, name), measuredOrder));
    const risk = (horizon: number) => columns[riskColumnAt(plan, horizon)];
    return makePrediction({ varies: () => columns.length > 1, score: risk, risk });
  }
  const marker = gather(numbersOf(measured, plan.columns[0], { allowInfinite: true }), measuredOrder);
  if (plan.reversed) for (let i = 0; i < marker.length; i++) marker[i] = 0 - marker[i];
  return makePrediction({ score: () => marker });
}
