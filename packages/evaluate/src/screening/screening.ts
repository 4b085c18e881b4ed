import { TdrocError, type Table } from "@tdroc/core";
import type { CensoringRule } from "@tdroc/survival/internal";
import { columnsOfSet } from "../plan/column-sets.js";
import { horizonsOf } from "../plan/horizons.js";
import type { ScreenPlan } from "../plan/plan.js";
import { censoringRuleOf, columnsOfTerms } from "../plan/study-plan.js";
import { groupsOf, type Group } from "../study/groups.js";
import { cohortTerms } from "../study/study.js";
import { unitsOf, type Units } from "../study/units.js";
import { openWithMarkers, type MarkerSource } from "./marker-reader.js";

/** A row takes some hundreds of bytes. */
const MOST_ROWS = 2_000_000;

/** All that the markers have in common. */
export interface Screening extends MarkerSource {
  readonly plan: ScreenPlan;
  /** The markers. */
  readonly names: readonly string[];
  readonly everybody: Group;
  readonly units: Units;
  readonly horizons: readonly number[];
  readonly level: number;
  readonly rule: CensoringRule;
  /** The variance of a sum over the sampled subjects, unless they are independent rows of a cohort. */
  readonly varianceOf?: (terms: Float64Array) => number;
}

export function prepareScreening(table: Table, plan: ScreenPlan): Screening {
  const names = columnsOfSet(table, plan, plan.markers);
  const horizons = horizonsOf(plan);
  const count = names.length * (horizons.length + 1);
  if (count > MOST_ROWS) {
    throw new TdrocError(
      "too-large",
      `That is ${count} results, and the limit is ${MOST_ROWS}. Ask for fewer horizons.`,
    );
  }
  const needs = {
    scoreColumns: columnsOfTerms(plan.adjust),
    cohortColumns: columnsOfTerms(plan.censoring),
    layouts: "clustered" as const,
  };
  const { study, read } = openWithMarkers(table, plan, needs, names);
  const [everybody] = groupsOf(study, undefined, cohortTerms(study, plan.censoring), horizons);
  const units = unitsOf(study);
  return {
    plan,
    names,
    study,
    read,
    everybody,
    units,
    horizons,
    level: plan.level ?? 0.95,
    rule: censoringRuleOf(plan.censoring) ?? "marginal",
    varianceOf: units.areRows && !study.design ? undefined : (influence) => units.variance({ influence }),
  };
}
