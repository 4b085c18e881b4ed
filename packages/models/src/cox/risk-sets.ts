import { positionsByCode, subsetCohort, type Cohort } from "@tdroc/core/internal";
import type { Lingering } from "./subdistribution.js";

/**
 * Who is at risk at each event time of one cause. Event times are numbered from 1, and every array with an entry for
 * each of them keeps entry 0 for the time before the first.
 */
export interface CoxRiskSets {
  /** The distinct event times, ascending. Time number k is `times[k - 1]`. */
  readonly times: Float64Array;
  /** The positions of the subjects with an event, ascending. */
  readonly events: Int32Array;
  /** The events at time number k are `events[ends[k - 1]]` up to, but not including, `events[ends[k]]`. */
  readonly ends: Int32Array;
  /** For each subject, the number of event times up to its exit. */
  readonly exits: Int32Array;
  /** For each subject, the number of event times up to its delayed entry. It is at risk at k if entry < k ≤ exit. */
  readonly entries?: Int32Array;
  /** With strata, the number of the blank time that opens each, and then one past the last. Times ascend only between. */
  readonly blanks?: Int32Array;
  /** With strata, the positions of the subjects in each. */
  readonly strata?: readonly Int32Array[];
  /** Those who stay at risk after a competing event, in a Fine–Gray model. */
  readonly lingering?: Lingering;
}

/** Numbers the event times of the status `cause`, and places each subject among them. */
export function riskSetsOf(cohort: Cohort, cause: number): CoxRiskSets {
  const { size, status, time, starts, entry } = cohort;
  const events = new Int32Array(size + 1);
  let eventCount = 0;
  for (let i = 0; i < size; i++) {
    events[eventCount] = i;
    eventCount += +(status[i] === cause);
  }

  const times = new Float64Array(eventCount);
  const ends = new Int32Array(eventCount + 1);
  let count = 0;
  for (let e = 0; e < eventCount; e++) {
    if (count === 0 || time[events[e]] > times[count - 1]) times[count++] = time[events[e]];
    ends[count] = e + 1;
  }

  const exits = new Int32Array(size);
  for (let i = 0, k = 0; i < size; i++) exits[i] = k += +(k < count && times[k] <= time[i]);
  return {
    times: times.subarray(0, count),
    events: events.subarray(0, eventCount),
    ends: ends.subarray(0, count + 1),
    exits,
    entries: entry?.firstAtRisk.map((first) => (first > 0 ? exits[starts[first] - 1] : 0)),
  };
}

/** Risk sets within strata. The strata's times are numbered one after another, so that a subject enters with its stratum. */
export function stratifiedRiskSets(cohort: Cohort, cause: number, strata: Int32Array): CoxRiskSets {
  const members = positionsByCode(strata, strata.reduce((most, code) => Math.max(most, code), 0) + 1);
  const [exits, entries] = [new Int32Array(cohort.size), new Int32Array(cohort.size)];
  const [times, events, ends, blanks]: number[][] = [[], [], [], []];
  for (const positions of members) {
    const own = riskSetsOf(subsetCohort(cohort, positions), cause);
    const blank = ends.length;
    blanks.push(blank);
    if (blank > 0) times.push(NaN);
    for (const time of own.times) times.push(time);
    for (const end of own.ends) ends.push(events.length + end);
    for (const j of own.events) events.push(positions[j]);
    positions.forEach((i, j) => {
      exits[i] = blank + own.exits[j];
      entries[i] = blank + (own.entries?.[j] ?? 0);
    });
  }
  return {
    times: Float64Array.from(times),
    events: Int32Array.from(events),
    ends: Int32Array.from(ends),
    exits,
    entries,
    strata: members,
    blanks: Int32Array.of(...blanks, ends.length),
  };
}

/** The event times of one stratum, and the number of the first. */
export function stratumTimes({ times, blanks }: CoxRiskSets, stratum: number): { first: number; times: Float64Array } {
  if (!blanks) return { first: 1, times };
  const blank = blanks[stratum];
  return { first: blank + 1, times: times.subarray(blank, blanks[stratum + 1] - 1) };
}

/** Whether two events share a time, within a stratum. */
export function hasTies({ times, events, blanks }: CoxRiskSets): boolean {
  return events.length > times.length - (blanks ? blanks.length - 2 : 0);
}

/** Writes Σ hazardᵢ·valueᵢ over the risk set of each event time to `into`. Without `values`, Σ hazardᵢ. */
export function sumAtRisk(
  sets: CoxRiskSets,
  hazards: Float64Array,
  values: Float64Array | undefined,
  into: Float64Array,
): Float64Array {
  sumObserved(sets, hazards, values, into);
  return sets.lingering?.addAtRisk(hazards, values, into) ?? into;
}

function sumObserved(
  { exits, entries, ends }: CoxRiskSets,
  hazards: Float64Array,
  values: Float64Array | undefined,
  into: Float64Array,
): Float64Array {
  let total = 0;
  if (entries) {
    into.fill(0);
    for (let i = 0; i < exits.length; i++) {
      if (entries[i] === exits[i]) continue;
      const term = values ? hazards[i] * values[i] : hazards[i];
      into[exits[i]] += term;
      into[entries[i]] -= term;
    }
    // Starting afresh at a blank keeps one stratum's rounding out of the next.
    for (let k = into.length - 1; k > 0; k--) into[k] = total = ends[k] > ends[k - 1] ? total + into[k] : 0;
    return into;
  }
  // The last write to each time is by its first subject, so no branch is needed.
  let i = exits.length - 1;
  // Four subjects share a turn, since the checks that each turn makes cost more than its arithmetic.
  // prettier-ignore
  for (; i >= 3; i -= 4) {
    let a = hazards[i], b = hazards[i - 1], c = hazards[i - 2], d = hazards[i - 3];
    if (values) { a *= values[i]; b *= values[i - 1]; c *= values[i - 2]; d *= values[i - 3]; }
    const ka = exits[i], kb = exits[i - 1], kc = exits[i - 2], kd = exits[i - 3];
    into[ka] = total += a; into[kb] = total += b; into[kc] = total += c; into[kd] = total += d;
  }
  for (; i >= 0; i--) into[exits[i]] = total += values ? hazards[i] * values[i] : hazards[i];
  return into;
}

/** Writes Σ hazardᵢ·valueᵢ over the events of each event time to `into`. Without `values`, Σ hazardᵢ. */
export function sumOverEvents(
  { events, ends }: CoxRiskSets,
  hazards: Float64Array,
  values: Float64Array | undefined,
  into: Float64Array,
): Float64Array {
  for (let k = 1, e = 0; k < ends.length; k++) {
    let total = 0;
    for (const end = ends[k]; e < end; e++) total += hazards[events[e]] * (values ? values[events[e]] : 1);
    into[k] = total;
  }
  return into;
}

/** Writes each subject's hazard times the rise of `cumulative` while it was at risk to `into`. */
export function accrue(
  { exits, entries, lingering }: CoxRiskSets,
  hazards: Float64Array,
  cumulative: Float64Array,
  into: Float64Array,
): Float64Array {
  if (entries) {
    for (let i = 0; i < exits.length; i++) into[i] = hazards[i] * (cumulative[exits[i]] - cumulative[entries[i]]);
  } else {
    let i = 0;
    // prettier-ignore
    for (; i + 3 < exits.length; i += 4) {
      const a = hazards[i] * cumulative[exits[i]], b = hazards[i + 1] * cumulative[exits[i + 1]];
      const c = hazards[i + 2] * cumulative[exits[i + 2]], d = hazards[i + 3] * cumulative[exits[i + 3]];
      into[i] = a; into[i + 1] = b; into[i + 2] = c; into[i + 3] = d;
    }
    for (; i < exits.length; i++) into[i] = hazards[i] * cumulative[exits[i]];
  }
  lingering?.addAccrued(hazards, cumulative, into);
  return into;
}
