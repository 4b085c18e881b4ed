import type { Table } from "@tdroc/core";
import { checkOptions } from "../plan/check-options.js";
import { horizonsOf } from "../plan/horizons.js";
import { inferenceOf, type Inference } from "../plan/inference-plan.js";
import type { FitPlan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { usage } from "../plan/usage.js";
import type { Scorer } from "../scores/scorer.js";
import { StudyModel } from "../scores/study-model.js";
import { groupsOf, type Group } from "../study/groups.js";
import { cohortTerms, type Study } from "../study/study.js";
import { checkRepeated } from "../study/repeated-rules.js";
import { unitsOf, type Units } from "../study/units.js";

/** Models with their data: all that is done once, whatever the weights. */
export interface Fitting {
  readonly plan: Pick<FitPlan, "weights" | "censoring">;
  readonly study: Study;
  readonly units: Units;
  readonly models: readonly StudyModel[];
  readonly horizons: readonly number[];
  readonly inference: Inference;
}

/** A plan of `fit`, understood and checked as far as that can be done without its subjects. */
export async function fitRequestOf(plan: FitPlan, table: Table) {
  const situation = checkOptions("fit", plan, await loadPlugins(plan.plugins), table);
  const inference = inferenceOf(plan);
  const horizons = plan.at === undefined ? [] : horizonsOf(plan);
  const scores = situation.scores.map((score) => {
    if (score.kind !== "model") {
      const remedy = score.kind === "saved" ? " To recalibrate it, add --update baseline or --update slope." : "";
      throw usage(`Only a --model can be fitted, and "${score.label}" is not one.${remedy}`);
    }
    if (score.model.timeSpecific && horizons.length === 0)
      throw usage(`${score.label} is fitted at a horizon: give --at.`);
    return score;
  });

  const scoreColumns = scores.flatMap(({ columns }) => columns);
  const needs = { scoreColumns, cohortColumns: columnsOfTerms(plan.censoring), takesSetsAlone: horizons.length === 0 };
  return { ...situation, scores, horizons, inference, needs };
}

export function fittingOn(study: Study, request: Awaited<ReturnType<typeof fitRequestOf>>): Fitting {
  const { plan, scores, horizons, inference } = request;
  checkRepeated(study, request);
  const everybody = everybodyOf(study, request);
  const models = scores.map((score) => new StudyModel(score, study, everybody));
  return { plan, study, units: unitsOf(study), models, horizons, inference };
}

/** All the subjects of a study, with the censoring curve that a model may read. */
export function everybodyOf(study: Study, { plan, horizons }: Pick<Fitting, "plan" | "horizons">): Group {
  return groupsOf(study, undefined, cohortTerms(study, plan.censoring), horizons)[0];
}

/** The models among the scores of an analysis of accuracy. */
export function fittingOf(analysis: Omit<Fitting, "models"> & { scorers: readonly Scorer[] }): Fitting {
  const { plan, study, units, horizons, inference, scorers } = analysis;
  return { plan, study, units, horizons, inference, models: scorers.flatMap(({ model }) => model ?? []) };
}
