import type { Table } from "@tdroc/core";
import { setFinder } from "../plan/column-sets.js";
import { checkHorizons } from "../plan/horizons.js";
import { INFERENCE_OPTIONS, inferenceOf, type Inference } from "../plan/inference-plan.js";
import type { FitPlan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { checkModelOptions, MODEL_OPTIONS, planScores, readsCensoring } from "../scores/score-plan.js";
import { StudyModel } from "../scores/study-model.js";
import { groupsOf, type Group } from "../study/groups.js";
import { columnsOfTerms, STUDY_OPTIONS } from "../plan/study-plan.js";
import { cohortTerms, openStudy, type Study } from "../study/study.js";
import { refuseGiven, refuseUnknown, usage } from "../plan/usage.js";
import { closedFormCovariance } from "./covariance.js";

/** Models with their data: all that is done once, whatever the weights. */
export interface Fitting {
  readonly plan: FitPlan;
  readonly study: Study;
  readonly everybody: Group;
  readonly models: readonly StudyModel[];
  readonly horizons: readonly number[];
  readonly inference: Inference;
}

export async function prepareFitting(table: Table, plan: FitPlan): Promise<Fitting> {
  refuseUnknown(plan, [...STUDY_OPTIONS, ...MODEL_OPTIONS, ...INFERENCE_OPTIONS, "scores", "at"]);
  const inference = inferenceOf(plan);
  const horizons = plan.at === undefined ? [] : checkHorizons(plan.at);
  const scores = planScores(plan.scores, plan, await loadPlugins(plan.plugins), setFinder(table, plan)).map((score) => {
    if (score.kind !== "model") throw usage(`Only a --model can be fitted, and "${score.label}" is not one.`);
    if (score.model.timeSpecific && horizons.length === 0)
      throw usage(`${score.label} is fitted at a horizon: give --at.`);
    return score;
  });
  checkModelOptions(scores, plan, false);
  if (plan.censoring !== "marginal" && !scores.some(readsCensoring))
    refuseGiven(plan, ["censoring"], "applies only to a logistic or a rank model here");

  const prepare = (isRandom: boolean): Fitting => {
    const scoreColumns = scores.flatMap(({ columns }) => columns);
    const study = openStudy(table, plan, {
      scoreColumns,
      cohortColumns: columnsOfTerms(plan.censoring),
      isRandom,
      takesSetsAlone: horizons.length === 0,
    });
    const [everybody] = groupsOf(study, undefined, cohortTerms(study, plan.censoring));
    const models = scores.map((score) => new StudyModel(score, study, everybody));
    return { plan, study, everybody, models, horizons, inference };
  };
  if (inference.ci !== "auto") return prepare(inference.ci === inference.resampling);
  // Only a fit tells whether it has a closed form. If not, one fit more is nothing beside the replicates.
  const plain = prepare(false);
  const isClosed = (model: StudyModel) =>
    !model.plan.model.timeSpecific && closedFormCovariance(plain, model, model.original());
  return plain.models.every(isClosed) ? plain : prepare(true);
}
