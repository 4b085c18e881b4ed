import { convertTime, type TimeUnit } from "@tdroc/core/internal";
import {
  expandTerms,
  loadModel,
  termColumns,
  type Covariates,
  type LoadedModel,
  type Model,
} from "@tdroc/models/internal";
import { pickSubjects } from "../study/study.js";
import type { PlannedScore, ScoreKind } from "./kind.js";
import { predictorPrediction, type Prediction } from "./prediction.js";

export interface SavedPlan extends PlannedScore<"saved"> {
  readonly loaded: LoadedModel;
  /** The unit of the horizons that it will be asked for, if that is known. */
  readonly unit?: TimeUnit;
}

export function planSaved(text: string, plugins: readonly Model[], unit?: TimeUnit): SavedPlan {
  const loaded = loadModel(text, { plugins });
  return { kind: "saved", label: "saved model", columns: termColumns(loaded.terms), loaded, unit };
}

export const SAVED: ScoreKind<SavedPlan> = {
  settings: () => ({}),
  read(plan, { measured, measuredOrder }) {
    const prediction = savedPrediction(plan, pickSubjects(expandTerms(plan.loaded.terms, measured), measuredOrder));
    return { predict: () => prediction };
  },
};

/** What a saved model predicts for subjects with these covariates, at horizons in the unit of the plan. */
export function savedPrediction({ label, loaded, unit }: SavedPlan, covariates: Covariates): Prediction {
  const { predictor } = loaded;
  const own = predictorPrediction(
    label,
    covariates,
    () => predictor,
    () => predictor.scoreVaries === true,
  );
  if (!unit || !loaded.unit || unit === loaded.unit) return own;
  const [from, to] = [unit, loaded.unit];
  const converted =
    <Value>(at: (horizon: number) => Value) =>
    (horizon: number) =>
      at(convertTime(horizon, from, to));
  return {
    ...own,
    score: converted(own.score),
    ranking: converted(own.ranking),
    risk: converted(own.risk),
    eventFree: converted(own.eventFree),
  };
}
