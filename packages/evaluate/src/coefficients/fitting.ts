import type { Table } from "@tdroc/core";
import { checkOptions } from "../plan/check-options.js";
import { horizonsOf } from "../plan/horizons.js";
import { inferenceOf, type Inference } from "../plan/inference-plan.js";
import type { FitPlan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { optionSettings } from "../plan/settings.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { usage } from "../plan/usage.js";
import type { Settings } from "../results/result.js";
import type { Scorer } from "../scores/scorer.js";
import { StudyModel } from "../scores/study-model.js";
import { groupsOf } from "../study/groups.js";
import { cohortTerms, openStudy, type Study } from "../study/study.js";
import { unitsOf, type Units } from "../study/units.js";

/** Models with their data: all that is done once, whatever the weights. */
export interface Fitting {
  readonly plan: Pick<FitPlan, "weights">;
  readonly study: Study;
  readonly units: Units;
  readonly models: readonly StudyModel[];
  readonly horizons: readonly number[];
  readonly inference: Inference;
}

export async function prepareFitting(table: Table, plan: FitPlan): Promise<Fitting & { settings: Settings }> {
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
  const study = openStudy(table, plan, {
    scoreColumns,
    cohortColumns: columnsOfTerms(plan.censoring),
    takesSetsAlone: horizons.length === 0,
  });
  const [everybody] = groupsOf(study, undefined, cohortTerms(study, plan.censoring), horizons);
  const models = scores.map((score) => new StudyModel(score, study, everybody));
  return { plan, study, units: unitsOf(study), models, horizons, inference, settings: optionSettings(situation) };
}

/** The models among the scores of an analysis of accuracy. */
export function fittingOf(analysis: Omit<Fitting, "models"> & { scorers: readonly Scorer[] }): Fitting {
  const { plan, study, units, horizons, inference, scorers } = analysis;
  return { plan, study, units, horizons, inference, models: scorers.flatMap(({ model }) => model ?? []) };
}
