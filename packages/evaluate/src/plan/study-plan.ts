import { designColumns, type DesignColumns } from "@tdroc/designs";
import { formulaColumns, parseFormula } from "@tdroc/models/internal";
import { subjectColumns } from "../study/subject-options.js";
import { planKeys } from "./options/table.js";
import type { StudyPlan } from "./plan.js";
import { refuseGiven, usage } from "./usage.js";

export const OUTCOME_OPTIONS = planKeys("design sample").filter((key) => planKeys("describe").includes(key));
const DESIGN_DETAILS = ["sampled", "cohortSize", "strata", "controls", "match", "subcohort", "set", "augment"] as const;
export const STUDY_OPTIONS = planKeys("design weights");

export function checkStudyPlan(plan: StudyPlan): void {
  if (plan.start !== undefined) refuseGiven(plan, ["time"], "cannot go with --start");
  for (const option of (plan.start ?? plan.end) === undefined ? (["time", "event"] as const) : (["start", "end", "event"] as const)) {
    if (typeof plan[option] !== "string") throw usage(`--${option} is needed: the name of a column.`);
  }
  if (plan.design === undefined) refuseGiven(plan, DESIGN_DETAILS, "needs --design cch or --design ncc");
  else refuseGiven(plan, ["weights", "completeRows"], "cannot go with --design, which makes its own weights");
}

/** The columns of the outcome and of the design. */
export function studyColumns(plan: StudyPlan): string[] {
  return [...subjectColumns(plan), ...designColumns(plan as DesignColumns), ...columnsOfTerms(plan.augment)];
}

/** The columns that an optional formula reads. */
export function columnsOfTerms(formula: string | undefined): string[] {
  return formula === undefined || formula === "marginal" ? [] : formulaColumns(parseFormula(formula));
}
