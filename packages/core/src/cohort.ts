import { countAtMost, gather } from "./arrays.js";
import type { Origin } from "./origin.js";
import { groupTies, rankScores, type Ranking } from "./ranking.js";
import { sortValues } from "./sort.js";
import { CAUSE } from "./status.js";
import type { TimeUnit } from "./time-unit.js";

/** Times that differ by less than this share of the largest are one time, so a change of unit breaks no tie. */
const TIME_RESOLUTION = 1e-12;

/**
 * Checked outcomes, sorted by time. A subject's index here is its *position*, and every array that goes with a cohort
 * (weights, scores, covariates, masses) is in this order. Weights are kept apart, because resampling changes only them.
 */
export interface Cohort {
  /** The number of subjects. */
  readonly size: number;
  /** Each subject's row in the input, from 0. */
  readonly rows: Int32Array;
  /** Each subject's follow-up time, ascending. */
  readonly time: Float64Array;
  /** Each subject's status: 0 if censored, 1 for the cause of interest, and from 2 up for competing causes. */
  readonly status: Uint8Array;
  /** The distinct times, of events and of censorings. */
  readonly times: Float64Array;
  /** The subjects at `times[k]` have the positions from `starts[k]` up to, but not including, `starts[k + 1]`. */
  readonly starts: Int32Array;
  /** Whether anyone has a competing event. */
  readonly hasCompeting: boolean;
  /** Delayed entry, if there is any. */
  readonly entry?: Entry;
  /** Where the input's `rows` came from, for messages. */
  readonly origin?: Origin;
  /** The unit of the times, if it is known, for messages. */
  readonly unit?: TimeUnit;
}

/** When each subject came under observation. One is at risk at s if entry < s ≤ time. */
export interface Entry {
  /** Each subject's entry time. */
  readonly time: Float64Array;
  /** For each subject, the index of the first of the cohort's `times` at which it is at risk. */
  readonly firstAtRisk: Int32Array;
  /** The subjects' positions, in rising order of entry. */
  readonly order: Int32Array;
}

type Described = Pick<Cohort, "origin" | "unit">;

/** Sorts outcomes that are already checked. Subjects with equal times keep their order. */
export function sortCohort(
  time: Float64Array,
  status: Uint8Array,
  entry?: Float64Array,
  about: Described = {},
): Cohort {
  const ranking = rankScores(time, timeTolerance);
  const { order } = ranking;
  return cohortOfSorted(
    order,
    ranking,
    gatherStatus(status, order, new Uint8Array(order.length)),
    entry && gather(entry, order),
    about,
  );
}

/** The cohort of the subjects at the ascending `positions`. Its `rows` still refer to the original input. */
export function subsetCohort({ rows, time, status, entry, origin, unit }: Cohort, positions: Int32Array): Cohort {
  const kept = new Int32Array(positions.length);
  for (let k = 0; k < kept.length; k++) kept[k] = rows[positions[k]];
  const own = gather(time, positions);
  return cohortOfSorted(
    kept,
    groupTies(own, timeTolerance(own)),
    gatherStatus(status, positions, new Uint8Array(positions.length)),
    entry && gather(entry.time, positions),
    { origin, unit },
  );
}

/** How far apart two times may be and still tie, given all the ascending `times`. */
export function timeTolerance(times: ArrayLike<number>): number {
  return TIME_RESOLUTION * Math.abs(times[times.length - 1] ?? 0);
}

/** How many of the ascending `times` are at or before `horizon`, counting one that differs only by rounding. */
export function countThrough(times: ArrayLike<number>, horizon: number): number {
  return countAtMost(times, horizon + timeTolerance(times));
}

/** The position of the first subject followed beyond `horizon`, or the cohort's size if there is none. */
export function firstBeyond({ times, starts }: Cohort, horizon: number): number {
  return starts[countThrough(times, horizon)];
}

function cohortOfSorted(
  rows: Int32Array,
  { values: times, starts }: Omit<Ranking, "order">,
  status: Uint8Array,
  entry?: Float64Array,
  about: Described = {},
): Cohort {
  const time = times.length === rows.length ? times : repeatTimes(times, starts, new Float64Array(rows.length));
  const hasCompeting = statusBits(status) > CAUSE;
  return {
    size: time.length,
    rows,
    time,
    status,
    times,
    starts,
    hasCompeting,
    entry: entry && placeEntry(entry, times),
    origin: about.origin,
    unit: about.unit,
  };
}

function repeatTimes(times: Float64Array, starts: Int32Array, time: Float64Array): Float64Array {
  for (let k = 0; k < times.length; k++) for (let i = starts[k]; i < starts[k + 1]; i++) time[i] = times[k];
  return time;
}

function statusBits(status: Uint8Array): number {
  let bits = 0;
  for (let i = 0; i < status.length; i++) bits |= status[i];
  return bits;
}

function placeEntry(time: Float64Array, times: Float64Array): Entry {
  const { sorted, order } = sortValues(time);
  const tolerance = timeTolerance(times);
  const firstAtRisk = new Int32Array(time.length);
  for (let j = 0, k = 0; j < sorted.length; j++) {
    while (k < times.length - 1 && times[k] <= sorted[j] + tolerance) k++;
    firstAtRisk[order[j]] = k;
  }
  return { time, firstAtRisk, order };
}

function gatherStatus(status: Uint8Array, positions: Int32Array, gathered: Uint8Array): Uint8Array {
  for (let k = 0; k < positions.length; k++) gathered[k] = status[positions[k]];
  return gathered;
}
