import {
  CENSORED,
  codeStatus,
  columnOf,
  isMissing,
  numbersOf,
  placeOf,
  placesOf,
  positionsWhere,
  selectCells,
  selectOrigin,
  TdrocError,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { selectColumns } from "./complete-rows.js";
import { mergeById } from "./merge.js";
import { firstRowsOf, shortIds } from "./same-ids.js";
import type { RowOptions } from "./subject-options.js";

/** Rows that measure their subjects again and again. An *entry* is a row's place once they are sorted. */
export interface History {
  /** One row for each subject, with the columns that do not change. */
  readonly subjects: Table;
  /** The first row of each. */
  readonly firstRows: Int32Array;
  /** Subject s has the entries from `starts[s]` up to `starts[s + 1]`, in order of time. */
  readonly starts: Int32Array;
  /** The time from which each entry holds: −Infinity for a row without one. */
  readonly from: Float64Array;
  /** If the rows are periods, the end of each entry. */
  readonly to?: Float64Array;
  /** The changing columns as they stand at some entries, each with its last known value. */
  valuesAt(entries: Int32Array): Table;
}

/** How the rows of a table hold a history. */
export interface HistoryLayout extends RowOptions {
  /** Its `entry` is the column of visits, or of the starts of periods. */
  readonly outcome: OutcomeColumns;
  readonly hasPeriods: boolean;
  /** The columns that must be the same on all of a subject's rows. */
  readonly constant: readonly string[];
  /** The others. Those that are `dated` mean nothing on a row without a time. */
  readonly changing: readonly string[];
  readonly dated: readonly string[];
}

const SAME = "That is one value for a subject, so give the same on each of its rows, or on just one.";

/** Sorts and checks the rows. Without an `id`, each is a subject of its own. */
export function readHistory(table: Table, layout: HistoryLayout): History {
  const { id, outcome, hasPeriods } = layout;
  const { time, event, entry, weights } = outcome;
  const names = [id, weights, ...(hasPeriods ? [] : [time, event]), ...layout.constant].filter(
    (name) => name !== undefined,
  );
  const constant = selectColumns(table, names);
  const { table: merged, kept } = id === undefined ? { table: constant } : mergeById(constant, id, layout, SAME);
  const firstRows = kept ?? positionsWhere(table.rowCount, () => true);
  const times =
    entry === undefined ? new Float64Array(table.rowCount) : numbersOf(table, entry, { allowMissing: !hasPeriods });
  const { order, starts, from } = sortBySubject(
    id === undefined ? undefined : firstRowsOf(shortIds(columnOf(table, id), layout.idPrefix)),
    firstRows,
    times,
  );
  const refuse = (entries: readonly number[], problem: string) => {
    const rows = entries.map((k) => order[k]);
    const subject = id === undefined ? "The subject" : `Subject "${String(columnOf(table, id)[rows[0]])}"`;
    return new TdrocError("bad-value", `${subject} at ${placesOf(table, rows)} ${problem}`);
  };

  const sorted = { order, starts, from, refuse };
  const to = hasPeriods ? checkPeriods(table, outcome, sorted) : undefined;
  if (!hasPeriods && entry !== undefined) checkVisits(numbersOf(merged, time, { allowMissing: true }), sorted);
  const lastRows = starts.subarray(1).map((end) => order[end - 1]);
  const ends = {
    [time]: lastRows,
    [event]: lastRows,
    ...(entry && { [entry]: starts.subarray(0, -1).map((k) => order[k]) }),
  };
  const outcomes = hasPeriods ? cellsAt(table, ends, lastRows) : undefined;
  const changing = Object.keys(selectColumns(table, layout.changing).columns);
  const dated = selectColumns(table, layout.dated).columns;
  const sources = changing.map((name) => lastKnown(table, name, sorted, Object.hasOwn(dated, name)));
  return {
    subjects: outcomes ? { ...outcomes, columns: { ...merged.columns, ...outcomes.columns } } : merged,
    firstRows,
    starts,
    from,
    to,
    valuesAt(entries) {
      const rows = changing.map((name, j) => [name, entries.map((k) => (k < 0 ? -1 : sources[j][k]))] as const);
      return cellsAt(
        table,
        Object.fromEntries(rows),
        entries.map((k) => order[k < 0 ? ~k : k]),
      );
    },
  };
}

interface Sorted {
  readonly order: Int32Array;
  readonly starts: Int32Array;
  readonly from: Float64Array;
  refuse(entries: readonly number[], problem: string): TdrocError;
}

function sortBySubject(first: Int32Array | undefined, firstRows: Int32Array, times: Float64Array) {
  const subjectAt = new Int32Array(times.length);
  firstRows.forEach((row, subject) => (subjectAt[row] = subject));
  const subjectOf = first?.map((row) => subjectAt[row]) ?? subjectAt;
  const starts = new Int32Array(firstRows.length + 1);
  for (let row = 0; row < times.length; row++) starts[subjectOf[row] + 1]++;
  for (let s = 0; s < firstRows.length; s++) starts[s + 1] += starts[s];
  const [order, from, next] = [new Int32Array(times.length), new Float64Array(times.length), starts.slice()];
  const unsorted = new Set<number>();
  const timeOf = (row: number) => (Number.isNaN(times[row]) ? -Infinity : times[row]);
  for (let row = 0; row < times.length; row++) {
    const subject = subjectOf[row];
    const k = next[subject]++;
    order[k] = row;
    if (k > starts[subject] && timeOf(row) < timeOf(order[k - 1])) unsorted.add(subject);
  }
  for (const s of unsorted) order.subarray(starts[s], starts[s + 1]).sort((a, b) => timeOf(a) - timeOf(b) || a - b);
  for (let k = 0; k < order.length; k++) from[k] = timeOf(order[k]);
  return { order, starts, from };
}

function checkVisits(ends: Float64Array, { starts, from, refuse }: Sorted): void {
  ends.forEach((end, subject) => {
    const last = starts[subject + 1] - 1;
    if (!(from[last] > end)) return;
    const remedy = "Count both from the same start and in the same unit, or leave out that row.";
    throw refuse([last], `has a visit at ${from[last]}, after its follow-up ends at ${end}. ${remedy}`);
  });
}

/** The end of each period. */
function checkPeriods(table: Table, outcome: OutcomeColumns, { order, starts, from, refuse }: Sorted): Float64Array {
  const [ends, status] = [numbersOf(table, outcome.time), codeStatus(table, outcome.event, outcome)];
  const to = Float64Array.from(order, (row) => ends[row]);
  for (let subject = 0, k = 0; k < to.length; k++) {
    if (!(from[k] < to[k])) throw refuse([k], `has a period from ${from[k]} to ${to[k]}. It must end after it starts.`);
    if (k + 1 === starts[subject + 1]) subject++;
    else if (to[k] > from[k + 1]) {
      const periods = [k, k + 1].map((j) => `${from[j]} to ${to[j]}`).join(" and ");
      throw refuse([k, k + 1], `has periods that overlap: ${periods}. Each must start where the last ends, or later.`);
    } else if (status[order[k]] !== CENSORED) {
      throw refuse([k, k + 1], `has an event at ${to[k]}, and a period after it. Keep its rows up to the first event.`);
    }
  }
  return to;
}

/** For each entry, the row that has the last known value of a column, or −1. */
function lastKnown(table: Table, name: string, { order, starts, from, refuse }: Sorted, isDated: boolean): Int32Array {
  const column = table.columns[name];
  const rows = new Int32Array(order.length);
  for (let subject = 0; subject < starts.length - 1; subject++) {
    for (let k = starts[subject], known = -1; k < starts[subject + 1]; k++) {
      const cell = column[order[k]];
      if (!isMissing(cell) && (!isDated || from[k] > -Infinity)) {
        if (known >= 0 && from[known] === from[k] && column[order[known]] !== cell) {
          const values = [known, k].map((j) => `"${String(column[order[j]])}" at ${placeOf(table, order[j], name)}`);
          throw refuse([known, k], `has two values of "${name}" for one time: ${values.join(" and ")}. Keep one.`);
        }
        known = k;
      }
      rows[k] = known < 0 ? -1 : order[known];
    }
  }
  return rows;
}

/** A table whose columns each come from rows of their own. A missing cell is placed at `rows`. */
function cellsAt(table: Table, rowsOf: Readonly<Record<string, Int32Array>>, rows: Int32Array): Table {
  const entries = Object.entries(rowsOf);
  const main = table.origin && { ...table.origin, byColumn: undefined };
  const places = entries.map(
    ([name, own]) => [name, selectOrigin(table.origin?.byColumn?.get(name) ?? main, own)] as const,
  );
  return {
    columns: Object.fromEntries(entries.map(([name, own]) => [name, selectCells(columnOf(table, name), own)])),
    rowCount: rows.length,
    origin: { ...selectOrigin(main, rows), byColumn: new Map(places) },
  };
}
