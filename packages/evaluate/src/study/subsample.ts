import { CAUSE, gather, selectRows, subsetCohort } from "@tdroc/core/internal";
import type { StudyModel } from "../scores/study-model.js";
import type { FormulaPlan } from "../scores/score-plan.js";
import type { Study } from "./study.js";

/** Below this many rows, replicates of the whole are quick enough. */
const LEAST_ROWS = 20_000;
/** A fit varies as in large samples once it has about this many events for each coefficient. */
const EVENTS_FOR_EACH_COEFFICIENT = 20;

/** The subjects of a full cohort at some ascending positions, as a study of their own. */
export function subsampleOf(study: Study, positions: Int32Array): Study {
  const { cohort, weights } = study.whole;
  const part = subsetCohort(cohort, positions);
  const [table, rows] = [selectRows(study.table, part.rows), positions.map((_, row) => row)];
  const whole = { cohort: { ...part, rows, origin: table.origin }, weights: gather(weights, positions) };
  const share = positions.length / cohort.size;
  return {
    ...study,
    table,
    whole,
    sample: whole,
    measured: table,
    measuredOrder: rows,
    clusters: undefined,
    subjects: undefined,
    share,
  };
}

/** A model's plan with the terms that it learnt from the whole study, so that its coefficients keep their meaning. */
export function withTermsOf({ plan, terms }: StudyModel): FormulaPlan {
  return { ...plan, model: { ...plan.model, terms } };
}

/** Into how many parts a study can be cut, if these models are to be fitted to each. Under 2 means that it cannot. */
export function mostSubsamples({ design, whole: { cohort } }: Study, models: readonly StudyModel[]): number {
  // A part of a two-phase sample is no such sample, and a model that selects would select otherwise.
  if (design || cohort.size < LEAST_ROWS || models.some(({ selects }) => selects)) return 0;
  const events = cohort.status.reduce((count, status) => count + +(status === CAUSE), 0);
  const coefficients = Math.max(1, ...models.map(({ covariates }) => covariates.names.length));
  return Math.floor(events / (EVENTS_FOR_EACH_COEFFICIENT * coefficients));
}
