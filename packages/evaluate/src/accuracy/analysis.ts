import type { Table } from "@tdroc/core";
import { defaultHorizons } from "../plan/horizons.js";
import { scorerOf, type Scorer } from "../scores/scorer.js";
import { cohortCategories, groupsOf, type Group } from "../study/groups.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { cohortTerms, openStudy, type Study } from "../study/study.js";
import type { Plan } from "../plan/plan.js";
import { refuseGiven, usage } from "../plan/usage.js";
import { isClosedForm } from "../plan/needs.js";
import type { Request } from "../plan/request.js";

/** How the rows are split for cross-validation. */
export interface Validation {
  readonly folds: number;
  readonly repeats: number;
  /** The fold of each subject of the whole cohort, if a column gives it. */
  readonly given?: Int32Array;
}

/** A request with its data: all that is done once, whatever the weights. */
export interface Analysis extends Request {
  readonly study: Study;
  readonly horizons: readonly number[];
  readonly groups: readonly Group[];
  readonly scorers: readonly Scorer[];
  readonly validation?: Validation;
}

export function prepareAnalysis(table: Table, request: Request): Analysis {
  const { plan, scores } = request;
  const study = openStudy(table, plan, {
    scoreColumns: scores.flatMap(({ columns }) => columns),
    cohortColumns: cohortColumns(plan),
    isRandom: mayBeRandom(request),
  });
  const censoringTerms = cohortTerms(study, plan.censoring);
  const [everybody] = groupsOf(study, undefined, censoringTerms);
  const scorers = scores.map((score) => scorerOf(score, study, everybody));
  const { cohort } = study.whole;
  return {
    ...request,
    study,
    scorers,
    horizons:
      request.horizons ??
      (request.curves.length > 0 ? defaultHorizons(cohort, plan.controlsAfter) : [cohort.time[cohort.size - 1]]),
    groups: plan.by === undefined ? [everybody] : groupsOf(study, plan.by, censoringTerms),
    validation: validationOf(plan, study, scorers),
  };
}

/** The columns, besides those of the outcome and the design, that everybody needs to have. */
export function cohortColumns({ by, folds, censoring }: Pick<Plan, "by" | "folds" | "censoring">): string[] {
  return [by, folds, ...columnsOfTerms(censoring)].filter((name) => name !== undefined);
}

function mayBeRandom(request: Request): boolean {
  const { plan, scores, measures, curves, estimations, inference } = request;
  if (plan.cv !== "none" && (plan.cv ?? plan.cvRepeats ?? scores.find(({ kind }) => kind === "model"))) return true;
  if (inference.ci === "none") return false;
  const isAllClosed = scores.every((score) =>
    measures.every((measure) => estimations.every((estimation) => isClosedForm(request, score, measure, estimation))),
  );
  const isResampled = inference.ci === inference.resampling || !isAllClosed || curves.length > 0;
  return isResampled || plan.bands === true || (plan.augment ?? plan.set) !== undefined;
}

function validationOf(plan: Plan, study: Study, scorers: readonly Scorer[]): Validation | undefined {
  const { cv, cvRepeats, folds } = plan;
  const isFlattered = scorers.some(({ model }) => model && model.covariates.names.length > 1);
  if (cv === "none" || (!isFlattered && (cv ?? cvRepeats ?? folds) === undefined)) return undefined;
  refuseGiven(plan, ["cutoffs"], "needs --cv none, since each fold's score has a scale of its own");
  if (plan.markerFit === "local") {
    throw usage("--marker-fit local needs --cv none, since its risks come from the very rows that are measured.");
  }
  if (folds === undefined) return { folds: cv ?? 5, repeats: cvRepeats ?? 10 };
  const { levels, codes } = cohortCategories(study, folds);
  if (levels.length < 2) refuseGiven(plan, ["folds"], `needs a column with two or more values, and "${folds}" has one`);
  return { folds: levels.length, repeats: 1, given: codes };
}
