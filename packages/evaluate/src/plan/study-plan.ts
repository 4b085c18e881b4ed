import { designColumns, type DesignColumns } from "@tdroc/designs";
import { formulaColumns, parseFormula } from "@tdroc/models/internal";
import { CENSORING_RULES, type CensoringRule } from "@tdroc/survival/internal";
import { subjectColumns } from "../study/subject-options.js";
import type { StudyPlan } from "./plan.js";

/** The columns of the outcome and of the design. */
export function studyColumns(plan: StudyPlan): string[] {
  return [...subjectColumns(plan), ...designColumns(plan as DesignColumns), ...columnsOfTerms(plan.augment)];
}

/** The columns that an optional formula reads. */
export function columnsOfTerms(formula: string | undefined): string[] {
  return formula === undefined || censoringRuleOf(formula) ? [] : formulaColumns(parseFormula(formula));
}

/** The rule that `--censoring` names, or undefined if it holds terms. */
export function censoringRuleOf(censoring = "auto"): CensoringRule | undefined {
  return CENSORING_RULES.find((rule) => rule === censoring);
}
