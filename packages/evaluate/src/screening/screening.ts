import type { Table } from "@tdroc/core";
import type { CensoringRule } from "@tdroc/survival/internal";
import { horizonsOf } from "../plan/horizons.js";
import type { ScreenPlan } from "../plan/plan.js";
import { censoringRuleOf, columnsOfTerms } from "../plan/study-plan.js";
import { groupsOf, type Group } from "../study/groups.js";
import { cohortTerms, openStudy, type Study } from "../study/study.js";
import { unitsOf, type Units } from "../study/units.js";

/** All that the markers have in common. */
export interface Screening {
  readonly plan: ScreenPlan;
  readonly study: Study;
  readonly everybody: Group;
  readonly units: Units;
  readonly horizons: readonly number[];
  readonly level: number;
  readonly rule: CensoringRule;
  /** The variance of a sum over the sampled subjects, unless they are independent rows of a cohort. */
  readonly varianceOf?: (terms: Float64Array) => number;
}

/** Opens the study. The `markers` come along in its table, gaps and all. */
export function prepareScreening(table: Table, plan: ScreenPlan, markers: readonly string[]): Screening {
  const study = openStudy(table, plan, {
    scoreColumns: columnsOfTerms(plan.adjust),
    cohortColumns: columnsOfTerms(plan.censoring),
    gappyColumns: markers,
  });
  const horizons = horizonsOf(plan);
  const [everybody] = groupsOf(study, undefined, cohortTerms(study, plan.censoring), horizons);
  const units = unitsOf(study);
  return {
    plan,
    study,
    everybody,
    units,
    horizons,
    level: plan.level ?? 0.95,
    rule: censoringRuleOf(plan.censoring) ?? "marginal",
    varianceOf: units.areRows && !study.design ? undefined : (influence) => units.variance({ influence }),
  };
}
