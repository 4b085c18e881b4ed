import { columnOf, cellNumber, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";
import { readDesign, type Design, type DesignColumns } from "@tdroc/designs";
import { needsCohort } from "@tdroc/models/internal";
import type { StudyPlan } from "../plan/plan.js";
import { idColumn, type RowOptions } from "./subject-options.js";
import { readSubjects } from "./subjects.js";
import { parseCondition } from "./where.js";

/** The options of a plan that describe its design. */
export function designColumnsOf(plan: StudyPlan): DesignColumns {
  return plan as DesignColumns;
}

/** Whether the table has a row for each member of each matched set, and no cohort. */
export function isSetsAlone({ design, set, sampled }: StudyPlan): boolean {
  return design !== undefined && set !== undefined && sampled === undefined;
}

/** The design of the subjects in `table`, who were read from `given`. */
export function studyDesign(
  given: Table,
  table: Table,
  cohort: Cohort,
  plan: StudyPlan,
  takesSetsAlone = false,
): Design {
  const design = readDesign(table, cohort, designColumnsOf(plan));
  if (design.twoPhase.isSetsAlone && !takesSetsAlone) throw needsCohort();
  if (design.twoPhase.represents || design.twoPhase.sumOverEligible) refuseSubgroup(given, plan, design);
  return design;
}

/**
 * A cohort's size and its risk sets are those from which the sample was drawn. So `where` may choose among a subject's
 * rows, or whole strata or matching groups, but any other subgroup would get the wrong weights.
 */
function refuseSubgroup(given: Table, plan: StudyPlan & RowOptions, design: Design): void {
  const { sampled, strata = [], match = [] } = plan;
  const keys = [...strata, ...match].map((name) => name.toLowerCase());
  const conditions = [plan.where ?? []].flat();
  const where = conditions.filter((text) => keys.includes(parseCondition(text).column.toLowerCase()));
  if (where.length === conditions.length) return;
  const { id, idPrefix, join, missing, dateOrder } = plan;
  const { table } = readSubjects(
    given,
    { id, idPrefix, join, missing, dateOrder, where },
    { columns: sampled === undefined ? [] : [sampled], hasRepeats: true, keepsIncomplete: true },
  );
  const [flags, ids] = [sampled, idColumn(plan)].map((name) => (name === undefined ? name : columnOf(table, name)));
  const subjects = new Set<unknown>();
  for (let row = 0; row < table.rowCount; row++) {
    if (!flags || cellNumber(flags[row]) === 1) subjects.add(ids ? String(ids[row]).slice(0, idPrefix) : row);
  }
  const lost = subjects.size - design.weights.length;
  if (lost <= 0) return;
  throw new TdrocError(
    "bad-design",
    `--where leaves out ${lost} of the ${subjects.size} sampled, but the weights hold only for the cohort from which all ` +
      "were drawn. For a subgroup, use --by in its place, with evaluate or survival. If it only chooses among each subject's rows, give --id.",
  );
}
