import { gather, positionsWhere } from "./arrays.js";
import { sortCohort, subsetCohort, timeTolerance, type Cohort } from "./cohort.js";
import { numbersOf } from "./column-values.js";
import { TdrocError } from "./errors.js";
import { everyKey, refuseUnknown } from "./options.js";
import { placesOf } from "./origin.js";
import { CENSORED, codeStatus, type StatusCoding } from "./status.js";
import { badCell, toTable, type Column, type Columns, type Table } from "./table.js";
import type { TimeUnit } from "./time-unit.js";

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
  /** The time at which everybody's follow-up ends. An event at that time counts. */
  readonly censorAt?: number;
  /** The unit of the times, for messages. */
  readonly unit?: TimeUnit;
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

/**
 * Checks and sorts the arrays of a library call. `further` holds any other columns, such as a marker. Given `ownKeys`,
 * it refuses a key that is neither one of those nor the outcome's.
 */
export function checkOutcome(
  outcome: Outcome,
  further: Partial<Columns> = {},
  ownKeys?: readonly string[],
): CheckedOutcome {
  const keys = everyKey<Outcome>()("time", "event", "entry", "weights", "cause", "censored", "otherCauses");
  if (ownKeys) refuseUnknown(outcome, [...keys, ...ownKeys]);
  const { time, event, entry, weights, cause, censored, otherCauses } = outcome ?? {};
  const optional = Object.entries({ entry, weights, ...further }).filter(([, column]) => column !== undefined);
  const table = toTable({ time, event, ...Object.fromEntries(optional) } as Columns);
  const names = { time: "time", event: "event", entry: entry && "entry", weights: weights && "weights" };
  const read = readOutcome(table, { ...names, cause, censored, otherCauses });
  return { ...read, table, numbers: (name) => gather(numbersOf(table, name), read.cohort.rows) };
}

/** Checks and sorts the outcome columns of a table, leaving out those of weight 0 or who enter after `censorAt`. */
export function readOutcome(table: Table, columns: OutcomeColumns): WeightedCohort {
  const { censorAt = Infinity } = columns;
  const time = numbersOf(table, columns.time);
  const status = codeStatus(table, columns.event, columns);
  const entry = columns.entry === undefined ? undefined : numbersOf(table, columns.entry);
  const cohort = sortCohort(censorAt < Infinity ? cutShort(time, status, censorAt) : time, status, entry, {
    origin: table.origin,
    unit: columns.unit,
  });
  if (cohort.time[0] < 0) {
    const rows = positionsWhere(time.length, (row) => time[row] < 0);
    const others = rows.length > 1 ? ` Correct ${placesOf(table, rows, columns.time)}.` : "";
    throw badCell(table, columns.time, rows[0], `A follow-up time cannot be negative.${others}`);
  }
  const tolerance = timeTolerance(cohort.times);
  if (entry && columns.entry !== undefined) {
    const row = entry.findIndex((value, i) => value + tolerance >= time[i]);
    if (row >= 0) throw badCell(table, columns.entry, row, `Entry must come before the exit time, here ${time[row]}.`);
  }
  const given = columns.weights === undefined ? undefined : weightsOf(table, columns.weights);
  const isIn = (row: number) => !(given?.[row] === 0 || (entry && entry[row] + tolerance >= censorAt));
  const mayLeaveOut = given ?? (entry && censorAt < Infinity);
  const kept = mayLeaveOut ? positionsWhere(cohort.size, (position) => isIn(cohort.rows[position])) : undefined;
  if (kept?.length === 0) throw new TdrocError("bad-value", "Nobody enters before --censor-at. Give a later time.");
  const left = kept && kept.length < cohort.size ? subsetCohort(cohort, kept) : cohort;
  return { cohort: left, weights: given ? gather(given, left.rows) : new Float64Array(left.size).fill(1) };
}

/** The times, none later than `end`. The `status` of those that were becomes censoring. */
function cutShort(time: Float64Array, status: Uint8Array, end: number): Float64Array {
  const latest = end + timeTolerance([end]);
  for (let row = 0; row < time.length; row++) if (time[row] > latest) status[row] = CENSORED;
  return time.map((value) => Math.min(value, end));
}

function weightsOf(table: Table, name: string): Float64Array {
  const weights = numbersOf(table, name);
  const negative = weights.findIndex((weight) => weight < 0);
  if (negative >= 0) throw badCell(table, name, negative, "A weight cannot be negative.");
  if (!weights.some((weight) => weight > 0))
    throw new TdrocError("bad-value", `Column "${name}" has no weight above 0.`);
  return weights;
}
