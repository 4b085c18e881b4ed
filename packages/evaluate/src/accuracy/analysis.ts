import type { Table } from "@tdroc/core";
import { controlsAfterOf, defaultHorizons } from "../plan/horizons.js";
import { scorerOf, type Scorer } from "../scores/scorer.js";
import { groupsOf, type Group } from "../study/groups.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { cohortTerms, openStudy, type Study, type StudyNeeds } from "../study/study.js";
import type { Plan } from "../plan/plan.js";
import type { AnyMeasure, Request } from "../plan/request.js";
import { isNested } from "../coefficients/added-terms.js";
import type { Validation } from "../inference/estimand.js";
import { checkRepeated } from "../study/repeated-rules.js";
import { unitsOf, type Units } from "../study/units.js";
import { validationOf } from "./validation.js";

/** A request with its data: all that is done once, whatever the weights. */
export interface Analysis extends Request {
  readonly study: Study;
  readonly horizons: readonly number[];
  readonly everybody: Group;
  readonly groups: readonly Group[];
  readonly scorers: readonly Scorer[];
  readonly units: Units;
  readonly validation?: Validation;
  /** Whether a measure of a score flatters itself, and so is validated. */
  validates(score: number, measure: AnyMeasure): boolean;
  /** Whether a score and the first are nested models. */
  isNested(score: number): boolean;
}

/** The analysis of a table that has one row for each subject. */
export function prepareAnalysis(table: Table, request: Request): Analysis {
  return analysisOn(openStudy(table, request.plan, studyNeeds(request)), request);
}

export function studyNeeds({ plan, scores }: Request): StudyNeeds {
  return { scoreColumns: scores.flatMap(({ columns }) => columns), cohortColumns: cohortColumns(plan) };
}

/** The analysis of a study. `kept` may give a score that has been read already. */
export function analysisOn(study: Study, request: Request, kept?: (score: number) => Scorer | undefined): Analysis {
  const { plan, scores } = request;
  checkRepeated(study, request);
  const by = plan.leaveOut ?? plan.by;
  const { cohort } = study.whole;
  const horizons =
    request.horizons ??
    (request.curves.length > 0 ? defaultHorizons(cohort, controlsAfterOf(plan)) : [cohort.time[cohort.size - 1]]);
  const reach = [
    ...horizons,
    ...[controlsAfterOf(plan) ?? []].flat(),
    ...request.measures.flatMap(({ until }) => until ?? []),
  ];
  const censoringTerms = cohortTerms(study, plan.censoring);
  const [everybody] = groupsOf(study, undefined, censoringTerms, reach);
  const scorers = scores.map((score, k) => kept?.(k) ?? scorerOf(score, study, everybody));
  const units = unitsOf(study);
  const [{ model: first }] = scorers;
  return {
    ...request,
    study,
    scorers,
    horizons,
    everybody,
    groups: by === undefined ? [everybody] : groupsOf(study, by, censoringTerms, reach),
    units,
    ...validationOf(request, study, scorers, units),
    isNested(score) {
      const { model } = scorers[score];
      return first !== undefined && model !== undefined && (isNested(first, model) || isNested(model, first));
    },
  };
}

/** The columns, besides those of the outcome and the design, that everybody needs to have. */
export function cohortColumns({ by, folds, leaveOut, censoring }: Partial<Plan>): string[] {
  return [by, folds, leaveOut, ...columnsOfTerms(censoring)].filter((name) => name !== undefined);
}
