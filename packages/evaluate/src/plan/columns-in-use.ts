import { cohortColumns } from "../accuracy/analysis.js";
import type { DescribePlan, FitPlan, Plan, PredictPlan, ScreenPlan, StudyPlan, SurvivalPlan } from "./plan.js";
import { loadPlugins } from "./plugins.js";
import { planScores } from "../scores/score-plan.js";
import { columnsOfTerms, studyColumns } from "./study-plan.js";

/** The columns that a plan reads, so that a reader can skip the others. A pattern such as `G*` stands for its columns. */
export async function columnsInUse(
  plan: Plan | FitPlan | SurvivalPlan | PredictPlan | StudyPlan | DescribePlan | ScreenPlan,
): Promise<string[]> {
  const options = plan as Partial<Plan & ScreenPlan> & StudyPlan;
  const scores = "saved" in plan ? [{ saved: plan.saved }] : options.scores;
  const planned = scores ? planScores(scores, options, await loadPlugins(options.plugins)) : [];
  return [
    ...new Set([
      ...studyColumns(options),
      ...cohortColumns(options),
      ...planned.flatMap(({ columns }) => columns),
      ...columnsOfTerms(options.adjust),
      ...(options.markers ?? []),
    ]),
  ];
}
