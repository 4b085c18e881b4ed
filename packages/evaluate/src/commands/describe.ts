import {
  gather,
  isIdName,
  positionsByCode,
  categoriesOf,
  columnOf,
  LIMITS,
  readOutcome,
  selectCells,
  subsetCohort,
  toTable,
  unlessFailed,
  type Column,
  type TableLike,
} from "@tdroc/core/internal";
import { rolesOf, summarise } from "../overview/columns.js";
import { followUpRows } from "../overview/follow-up.js";
import { checkOptions } from "../plan/check-options.js";
import type { DescribePlan } from "../plan/plan.js";
import { optionSettings } from "../plan/settings.js";
import type { ColumnSummary, DescribeResult } from "../results/describe-result.js";
import { refuseMeasurement } from "../risk-groups/split.js";
import { rowCounts } from "../study/counts.js";
import { availableColumns, readSubjects, type SubjectRows } from "../study/subjects.js";

/**
 * What a table holds: each column's kind, summary and missing values, and the parts that it could play. With an outcome
 * it adds the counts of events, the median follow-up by reverse Kaplan–Meier, and the horizons that can be used.
 * @example describe(table, { time: "time", event: "death", by: "sex" })
 */
export function describe(data: TableLike, plan: DescribePlan = {}): DescribeResult {
  const settings = optionSettings(checkOptions("describe", plan));
  const given = toTable(data);
  const read = (gappyColumns: readonly string[]) =>
    readSubjects(given, plan, {
      columns: plan.by === undefined ? [] : [plan.by],
      gappyColumns,
      hasRepeats: plan.event === undefined && plan.id === undefined,
    });
  const names = availableColumns(given, plan);
  const together = unlessFailed(() => read(names));
  const subjects = together ?? read([]);
  const groups = groupsOfRows(subjects, plan.by);

  const columns = names.flatMap((name): ColumnSummary[] => {
    const column = (together ?? unlessFailed(() => read([name])))?.table.columns[name];
    if (column) return summariesOf(name, column, groups);
    // The rows of one subject disagree in it, so it is no property of a subject.
    const ofRows = readSubjects(given, plan, { gappyColumns: [name], hasRepeats: true, keepsIncomplete: true });
    return [{ name, ...summarise(ofRows.table.columns[name]), isOfRows: true, couldBe: ["group"] }];
  });

  const whole = subjects.outcome && readOutcome(subjects.table, subjects.outcome);
  const groupOf = new Int32Array(subjects.table.rowCount);
  groups.forEach(({ rows }, code) => rows.forEach((row) => (groupOf[row] = code)));
  const rows = whole ? followUpRows(whole) : [];
  if (whole && groups.length > 0) {
    positionsByCode(
      whole.cohort.rows.map((row) => groupOf[row]),
      groups.length,
    ).forEach((members, code) => {
      const own = { cohort: subsetCohort(whole.cohort, members), weights: gather(whole.weights, members) };
      rows.push(...followUpRows(own).map((row) => ({ ...row, group: groups[code].group })));
    });
  }
  const n = whole?.cohort.size ?? subjects.table.rowCount;
  const events = rows.find(({ measure }) => measure === "events")?.estimate ?? 0;
  return { rows, columns, n, counts: { ...rowCounts(subjects, n), events, horizons: [] }, warnings: [], settings };
}

function groupsOfRows({ table }: SubjectRows, by?: string): { group: string; rows: Int32Array }[] {
  if (by === undefined) return [];
  refuseMeasurement(columnOf(table, by), by, "Choose a column of categories.");
  const { levels, codes } = categoriesOf(table, by, { most: LIMITS.categories });
  return positionsByCode(codes, levels.length).map((rows, code) => ({ group: levels[code], rows }));
}

function summariesOf(name: string, column: Column, groups: ReturnType<typeof groupsOfRows>): ColumnSummary[] {
  const overall = summarise(column);
  const couldBe = rolesOf(name, overall, isIdName(name));
  const inGroups = groups.map(({ group, rows }) => {
    const { quartiles, levels, ...counts } = summarise(selectCells(column, rows));
    const shown = { ...(quartiles && { quartiles }), ...(overall.levels && levels && { levels }) };
    return { name, group, ...counts, kind: overall.kind, ...shown, couldBe };
  });
  return [{ name, ...overall, couldBe }, ...inGroups];
}
