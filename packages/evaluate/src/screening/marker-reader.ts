import { columnOf, gather, numbersOf, unlessFailed, type Table } from "@tdroc/core/internal";
import type { ScreenPlan } from "../plan/plan.js";
import { openStudy, type Study, type StudyNeeds } from "../study/study.js";
import { joinedTable } from "../study/subjects.js";

const ANY_NUMBER = { allowMissing: true, allowInfinite: true };
/** The names under which the row numbers of the two tables travel. No header has a NUL. */
const ROW_NUMBERS = ["\0row", "\0joined row"];

/** A study, and the way to its markers. */
export interface MarkerSource {
  readonly study: Study;
  /** Writes a marker's values to `into`, in the order of the sample, with `NaN` for a gap. */
  read(name: string, into: Float64Array): void;
}

/**
 * Opens a study without copying its markers: only their row numbers are joined and selected. Where a subject's values
 * must be merged from several cells, or recoded, the markers go the way of any other column.
 */
export function openWithMarkers(
  table: Table,
  plan: ScreenPlan,
  needs: StudyNeeds,
  names: readonly string[],
): MarkerSource {
  const join = joinedTable(plan);
  const tables = join ? [table, join] : [table];
  const isInBoth = (name: string) => Object.hasOwn(table.columns, name) && join && Object.hasOwn(join.columns, name);
  const [main, other] = tables.map(numbered);
  const isPlain = plan.missing === undefined && !names.some(isInBoth);
  const gappyColumns = ROW_NUMBERS.slice(0, tables.length);
  // Rows that are merged disagree on their numbers. A condition can hide that, so it is tried without them too.
  const study =
    isPlain && !(plan.where && openStudy(table, plan, needs).account.merged)
      ? unlessFailed(() => openStudy(main, { ...plan, join: other }, { ...needs, gappyColumns }))
      : undefined;
  if (!study || study.account.merged) {
    const copied = openStudy(table, plan, { ...needs, gappyColumns: names });
    const { rows } = copied.sample.cohort;
    return { study: copied, read: (name, into) => void gather(numbersOf(copied.table, name, ANY_NUMBER), rows, into) };
  }
  const rowsIn = gappyColumns.map((name) => {
    const numbers = columnOf(study.table, name) as Float64Array;
    return study.sample.cohort.rows.map((row) => (Number.isNaN(numbers[row]) ? -1 : numbers[row]));
  });
  return {
    study,
    read(name, into) {
      const owner = Object.hasOwn(table.columns, name) ? 0 : 1;
      const values = numbersOf(tables[owner], name, ANY_NUMBER);
      const rows = rowsIn[owner];
      for (let i = 0; i < rows.length; i++) into[i] = rows[i] < 0 ? NaN : values[rows[i]];
    },
  };
}

function numbered(table: Table, which: number): Table {
  const numbers = new Float64Array(table.rowCount).map((_, row) => row);
  return { ...table, columns: { ...table.columns, [ROW_NUMBERS[which]]: numbers } };
}
