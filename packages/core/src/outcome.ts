import { gather, positionsWhere } from "./arrays.js";
import { sortCohort, subsetCohort, timeTolerance, type Cohort } from "./cohort.js";
import { numbersOf } from "./column-values.js";
import { TdrocError } from "./errors.js";
import { codeStatus, type StatusCoding } from "./status.js";
import { badCell, toTable, type Column, type Columns, type Table } from "./table.js";

/** What happened to each subject, as plain or typed arrays. */
export interface Outcome extends StatusCoding {
  /** Follow-up times: until the event, or until censoring. */
  readonly time: ArrayLike<number>;
  /** Statuses: 1 or true for the event and 0 or false for censoring, unless `cause` and `censored` say otherwise. */
  readonly event: Column;
  /** Entry times, for subjects who came under observation late. */
  readonly entry?: ArrayLike<number>;
  /** Case weights. Subjects of weight 0 are left out. Default: 1 for all. */
  readonly weights?: ArrayLike<number>;
}

/** Which columns of a table hold the outcome. */
export interface OutcomeColumns extends StatusCoding {
  /** The column of follow-up times. */
  readonly time: string;
  /** The column of statuses. */
  readonly event: string;
  /** The column of entry times, for subjects who came under observation late. */
  readonly entry?: string;
  /** The column of sampling weights. Subjects of weight 0 are left out. */
  readonly weights?: string;
}

/** A cohort with a weight for each subject. */
export interface WeightedCohort {
  /** The subjects, sorted by time. */
  readonly cohort: Cohort;
  /** Their weights, in the cohort's order. Resampling can make some of them 0. */
  readonly weights: Float64Array;
}

/** A checked outcome, and the checked columns that came with it. */
export interface CheckedOutcome extends WeightedCohort {
  /** The input as a table, in its own order. */
  readonly table: Table;
  /** One of the further columns, as finite numbers in the cohort's order. */
  readonly numbers: (name: string) => Float64Array;
}

/** Checks and sorts the arrays of a library call. `further` holds any other columns, such as a marker. */
export function checkOutcome(outcome: Outcome, further: Partial<Columns> = {}): CheckedOutcome {
  const { time, event, entry, weights, cause, censored } = outcome ?? {};
  const optional = Object.entries({ entry, weights, ...further }).filter(([, column]) => column !== undefined);
  const table = toTable({ time, event, ...Object.fromEntries(optional) } as Columns);
  const names = { time: "time", event: "event", entry: entry && "entry", weights: weights && "weights" };
  const read = readOutcome(table, { ...names, cause, censored });
  return { ...read, table, numbers: (name) => gather(numbersOf(table, name), read.cohort.rows) };
}

/** Checks and sorts the outcome columns of a table, leaving out the rows of weight 0. */
export function readOutcome(table: Table, columns: OutcomeColumns): WeightedCohort {
  const time = numbersOf(table, columns.time);
  const status = codeStatus(table, columns.event, columns);
  const entry = columns.entry === undefined ? undefined : numbersOf(table, columns.entry);
  const cohort = sortCohort(time, status, entry);
  if (cohort.time[0] < 0) {
    const row = time.findIndex((value) => value < 0);
    throw badCell(table, columns.time, row, "A follow-up time cannot be negative.");
  }
  if (entry && columns.entry !== undefined) {
    const tolerance = timeTolerance(cohort.times);
    const row = entry.findIndex((value, i) => value + tolerance >= time[i]);
    if (row >= 0) throw badCell(table, columns.entry, row, `Entry must come before the exit time, here ${time[row]}.`);
  }
  if (columns.weights === undefined) return { cohort, weights: new Float64Array(cohort.size).fill(1) };

  const given = numbersOf(table, columns.weights);
  const negative = given.findIndex((weight) => weight < 0);
  if (negative >= 0) throw badCell(table, columns.weights, negative, "A weight cannot be negative.");
  const kept = positionsWhere(cohort.size, (position) => given[cohort.rows[position]] > 0);
  if (kept.length === 0) throw new TdrocError("bad-value", `Column "${columns.weights}" has no weight above 0.`);
  const weighted = kept.length === cohort.size ? cohort : subsetCohort(cohort, kept);
  return { cohort: weighted, weights: gather(given, weighted.rows) };
}
