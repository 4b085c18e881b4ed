import {
  columnOf,
  convertTime,
  numbersOf,
  placesOf,
  positionsWhere,
  TdrocError,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { horizonsOf, timeOf } from "../plan/horizons.js";
import { readDates } from "./dates.js";
import { unitOf, type SubjectOptions } from "./subject-options.js";

/** Far more than rounding, and far less than any clock can tell. */
const JUST_BEYOND = 1 + 1e-9;

type Resolve = (names: readonly string[]) => string[];

/** The table with one column of follow-up times, from one or more of times or of dates, and where the outcome is. */
export function readFollowUp(
  table: Table,
  options: SubjectOptions,
  resolve: Resolve,
): { table: Table; outcome?: OutcomeColumns } {
  const { time, start, end, event, entry, weights, cause, censored, otherCauses } = options;
  if (event === undefined) return { table };
  const censorAt = endOfFollowUp(options);
  const outcome = { event, entry, weights, cause, censored, otherCauses, censorAt, unit: unitOf(options) };
  const adding = (columns: Record<string, Float64Array>) => ({ ...table, columns: { ...table.columns, ...columns } });

  if (start !== undefined && end !== undefined) {
    const [name, entryName] = [end, entry].map((column) => `${column} − ${start}`);
    const [times, entries] = durations(table, options, resolve([start])[0], resolve([end]));
    return {
      table: adding({ [name]: times, ...(entries && { [entryName]: entries }) }),
      outcome: { ...outcome, time: name, entry: entries && entryName },
    };
  }
  if (time === undefined) return { table };
  const names = resolve([time]);
  if (names.length === 1) return { table, outcome: { ...outcome, time: names[0] } };
  const times = firstKnown(names.map((name) => numbersOf(table, name, { allowMissing: true })));
  return { table: adding({ [time]: times }), outcome: { ...outcome, time } };
}

/** Those who are cut short at a horizon are known to outlive it, so they end just beyond it and stay its controls. */
function endOfFollowUp(options: SubjectOptions): number | undefined {
  if (options.censorAt === undefined) return undefined;
  const end = timeOf(options.censorAt, unitOf(options), "--censor-at");
  return options.at && horizonsOf(options).includes(end) ? end * JUST_BEYOND : end;
}

/** The time from the start to the end and, if there is one, to the entry. */
function durations(table: Table, options: SubjectOptions, start: string, ends: readonly string[]): Float64Array[] {
  const entries = options.entry === undefined ? [] : [options.entry];
  const [from, ...rest] = readDates(table, [start, ...ends, ...entries], options.dateOrder);
  const later = [firstKnown(rest.slice(0, ends.length)), ...rest.slice(ends.length)];
  // Beside a bare date, a time of day would put a death on the first day before its start.
  const hasClocks = [from, ...later].every((days) => days.some((day) => day % 1));
  const dayOf = hasClocks ? (day: number) => day : Math.floor;
  const unit = unitOf(options) ?? "days";
  const times = later.map((days) => days.map((day, row) => convertTime(dayOf(day) - dayOf(from[row]), "days", unit)));
  const early = positionsWhere(table.rowCount, (row) => times[0][row] < 0);
  if (early.length === 0) return times;
  const [row] = early;
  const end = ends[rest.findIndex((days) => !Number.isNaN(days[row]))];
  const [first, last] = [start, end].map((name) => `"${name}" is ${String(columnOf(table, name)[row])}`);
  throw new TdrocError(
    "bad-value",
    `Follow-up ends before it starts at ${placesOf(table, early)}: ${first}, but ${last}. Correct the dates.`,
  );
}

function firstKnown([first, ...others]: readonly Float64Array[]): Float64Array {
  const known = first.slice();
  for (const values of others) {
    for (let row = 0; row < known.length; row++) if (Number.isNaN(known[row])) known[row] = values[row];
  }
  return known;
}
