import { cohortColumns } from "../accuracy/analysis.js";
import type { DescribePlan, FitPlan, Plan, PredictPlan, StudyPlan, SurvivalPlan } from "./plan.js";
import { loadPlugins } from "./plugins.js";
import { planScores } from "../scores/score-plan.js";
import { studyColumns } from "./study-plan.js";

/** The columns that a plan reads, so that a reader can skip the others. */
export async function columnsInUse(
  plan: Plan | FitPlan | SurvivalPlan | PredictPlan | StudyPlan | DescribePlan,
): Promise<string[]> {
  const options = plan as Partial<Plan> & StudyPlan;
  const scores = "saved" in plan ? [{ saved: plan.saved }] : options.scores;
  const planned = scores ? planScores(scores, options, await loadPlugins(options.plugins)) : [];
  return [
    ...new Set([...studyColumns(options), ...cohortColumns(options), ...planned.flatMap(({ columns }) => columns)]),
  ];
}
