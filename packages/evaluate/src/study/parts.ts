import {
  categoriesOf,
  columnOf,
  lazy,
  rankScores,
  ranksOf,
  selectCells,
  selectRows,
  toTable,
  type Column,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { landmarksOf } from "../plan/horizons.js";
import type { Plan } from "../plan/plan.js";
import { canonicalRanks } from "./canonical-order.js";
import { completeRows, countMissing } from "./complete-rows.js";
import { readHistory } from "./history.js";
import { imputedSets, matchSubjects, sharingTerms } from "./imputations.js";
import { studyAtLandmark, studyOfPeriods, type Followed } from "./landmarks.js";
import { refuseRepeatedIds } from "./repeated-ids.js";
import { firstRowsOf, shortIds } from "./same-ids.js";
import { designAndClusterColumns, openStudy, studyOfSubjects, type Study, type StudyNeeds } from "./study.js";
import { idColumn } from "./subject-options.js";
import { readSubjects, withoutIncomplete } from "./subjects.js";

/** What is analysed together: everything, or one landmark. */
export interface Part {
  readonly landmark?: number;
  /** The study, or one for each imputed data set. A landmark with too few subjects throws. */
  studies(): readonly Study[];
}

type PartsPlan = Omit<Plan, "scores">;

/** The parts of a table that may hold imputed data sets, repeated measurements, or both. */
export function partsOf(given: Table, plan: PartsPlan, needs: StudyNeeds): Part[] {
  const sets = plan.imputation === undefined ? undefined : imputedSets(given, plan.imputation);
  const tables = sets?.map(({ table }) => table) ?? [given];
  const followed = tables.map((table) => follow(table, plan, needs));
  const opened = tables.map((table, m) => followed[m]?.base ?? openStudy(table, plan, { ...needs, layouts: "all" }));
  const bases = sets ? matchSubjects(given, sets, opened, plan) : opened;
  return (landmarksOf(plan) ?? [undefined]).map((landmark) => {
    const studyOf = (base: Study, own = followed[bases.indexOf(base)]) => {
      if (!own) return base;
      return landmark === undefined ? studyOfPeriods({ ...own, base }) : studyAtLandmark({ ...own, base }, landmark);
    };
    return { landmark, studies: lazy(() => sharingTerms(bases.map((base) => studyOf(base)))) };
  });
}

/** The history in a table, unless it has one row for each subject and no landmark is asked for. */
function follow(given: Table, plan: PartsPlan, needs: StudyNeeds): Followed | undefined {
  const id = idColumn(plan);
  const isAsked = plan.visit !== undefined || plan.landmark !== undefined;
  if (!isAsked && (plan.entry === undefined || id === undefined || id === plan.cluster)) return undefined;
  const { scoreColumns = [], cohortColumns = [] } = needs;
  const [constant, changing] = [designAndClusterColumns(plan), [...cohortColumns, ...scoreColumns]];
  const options = { ...plan, entry: plan.visit ?? plan.entry };
  const read = readSubjects(given, options, {
    columns: [...constant, ...changing],
    hasRepeats: true,
    keepsIncomplete: true,
  });
  if (plan.id === undefined) refuseRepeatedIds(given, read.kept, plan.cluster, "all");
  const outcome = read.outcome as OutcomeColumns;
  const named = completeRows(read.table, id === undefined ? [] : [id]);
  const hasPeriods = plan.entry !== undefined;
  if (!isAsked && !entersAgain(named.table, id as string, outcome, plan)) return undefined;

  const subject = id === plan.cluster && plan.visit === undefined && !hasPeriods ? undefined : id;
  const history = readHistory(named.table, {
    ...plan,
    id: subject,
    outcome,
    hasPeriods,
    constant,
    changing,
    dated: scoreColumns,
  });
  const own = { ...outcome, entry: hasPeriods ? outcome.entry : undefined };
  const complete = plan.design
    ? { table: history.subjects, missing: {} }
    : withoutIncomplete(history.subjects, own, constant, plan);
  const undated = plan.visit === undefined ? 0 : countMissing(columnOf(named.table, outcome.entry as string));
  const givenRows = history.firstRows.map((row) => read.kept?.[named.kept?.[row] ?? row] ?? named.kept?.[row] ?? row);
  const rows = {
    ...read,
    table: complete.table,
    outcome: own,
    kept: complete.kept?.map((row) => givenRows[row]) ?? givenRows,
    missing: {
      ...named.missing,
      ...complete.missing,
      ...(undated > 0 && !plan.design && { [plan.visit as string]: undated }),
    },
    found: history.subjects.rowCount,
    account: {
      ...read.account,
      ...(history.subjects.rowCount < named.table.rowCount && { followed: history.subjects.rowCount }),
    },
  };
  const study = studyOfSubjects(given, rows, plan, {});
  const firstRows = complete.kept?.map((row) => history.firstRows[row]) ?? history.firstRows;
  const clusters = study.clusters ?? subjectUnits(study, subject, plan, () => selectRows(named.table, firstRows));
  return { base: { ...study, clusters }, history, subjects: complete.kept, plan, needs };
}

/** Whether any subject has rows with different entry times, which are then periods and not copies. */
function entersAgain(table: Table, id: string, { entry }: OutcomeColumns, { idPrefix }: PartsPlan): boolean {
  const starts = columnOf(table, entry as string);
  const differs = (a: unknown, b: unknown) => typeof a === "number" && typeof b === "number" && (a < b || a > b);
  return (
    firstRowsOf(shortIds(columnOf(table, id), idPrefix))?.some((first, row) => differs(starts[first], starts[row])) ===
    true
  );
}

/** Each subject as a unit, in an order that does not depend on that of the rows. */
function subjectUnits(
  { table, whole: { cohort } }: Study,
  id: string | undefined,
  { idPrefix }: PartsPlan,
  values: () => Table,
) {
  const ids = id === undefined ? undefined : shortIds(selectCells(columnOf(table, id), cohort.rows), idPrefix);
  const codes = ids ? ranksOfIds(ids) : canonicalRanks(cohort, values());
  return { codes, count: cohort.size, areSubjects: true };
}

function ranksOfIds(ids: Column): Int32Array {
  return ids instanceof Float64Array ? ranksOf(rankScores(ids)) : categoriesOf(toTable({ ids }), "ids").codes;
}
