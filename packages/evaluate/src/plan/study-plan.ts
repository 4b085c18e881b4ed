import { designColumns, type DesignColumns } from "@tdroc/designs";
import { formulaColumns, parseFormula } from "@tdroc/models/internal";
import { CENSORING_RULES, type CensoringRule } from "@tdroc/survival/internal";
import { subjectColumns } from "../study/subject-options.js";
import type { Plan, StudyPlan } from "./plan.js";

/** The columns of the outcome, the design and the layout of the rows. */
export function studyColumns(plan: StudyPlan & Pick<Plan, "imputation" | "visit">): string[] {
  const layout = [plan.cluster, plan.imputation, plan.visit].filter((name) => name !== undefined);
  return [...layout, ...subjectColumns(plan), ...designColumns(plan as DesignColumns), ...columnsOfTerms(plan.augment)];
}

/** The columns that an optional formula reads. */
export function columnsOfTerms(formula: string | undefined): string[] {
  return formula === undefined || censoringRuleOf(formula) ? [] : formulaColumns(parseFormula(formula));
}

/** The rule that `--censoring` names, or undefined if it holds terms. */
export function censoringRuleOf(censoring = "auto"): CensoringRule | undefined {
  return CENSORING_RULES.find((rule) => rule === censoring);
}
