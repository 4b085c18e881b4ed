import type { Table } from "@tdroc/core";
import { defaultHorizons } from "../plan/horizons.js";
import { scorerOf, type Scorer } from "../scores/scorer.js";
import { groupsOf, type Group } from "../study/groups.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { cohortTerms, openStudy, type Study } from "../study/study.js";
import type { Plan } from "../plan/plan.js";
import type { AnyMeasure, Request } from "../plan/request.js";
import { isNested } from "../coefficients/added-terms.js";
import type { Validation } from "../inference/estimand.js";
import { unitsOf, type Units } from "../study/units.js";
import { validationOf } from "./validation.js";

/** A request with its data: all that is done once, whatever the weights. */
export interface Analysis extends Request {
  readonly study: Study;
  readonly horizons: readonly number[];
  readonly groups: readonly Group[];
  readonly scorers: readonly Scorer[];
  readonly units: Units;
  readonly validation?: Validation;
  /** Whether a measure of a score flatters itself, and so is validated. */
  validates(score: number, measure: AnyMeasure): boolean;
  /** Whether a score and the first are nested models. */
  isNested(score: number): boolean;
}

export function prepareAnalysis(table: Table, request: Request): Analysis {
  const { plan, scores } = request;
  const study = openStudy(table, plan, {
    scoreColumns: scores.flatMap(({ columns }) => columns),
    cohortColumns: cohortColumns(plan),
  });
  const { cohort } = study.whole;
  const horizons =
    request.horizons ??
    (request.curves.length > 0 ? defaultHorizons(cohort, plan.controlsAfter) : [cohort.time[cohort.size - 1]]);
  const reach = [
    ...horizons,
    ...(plan.controlsAfter === undefined ? [] : [plan.controlsAfter]),
    ...request.measures.flatMap(({ until }) => until ?? []),
  ];
  const censoringTerms = cohortTerms(study, plan.censoring);
  const [everybody] = groupsOf(study, undefined, censoringTerms, reach);
  const scorers = scores.map((score) => scorerOf(score, study, everybody));
  const units = unitsOf(study);
  const [{ model: first }] = scorers;
  return {
    ...request,
    study,
    scorers,
    horizons,
    groups: plan.by === undefined ? [everybody] : groupsOf(study, plan.by, censoringTerms, reach),
    units,
    ...validationOf(request, study, scorers, units),
    isNested(score) {
      const { model } = scorers[score];
      return first !== undefined && model !== undefined && (isNested(first, model) || isNested(model, first));
    },
  };
}

/** The columns, besides those of the outcome and the design, that everybody needs to have. */
export function cohortColumns({ by, folds, censoring }: Pick<Plan, "by" | "folds" | "censoring">): string[] {
  return [by, folds, ...columnsOfTerms(censoring)].filter((name) => name !== undefined);
}
