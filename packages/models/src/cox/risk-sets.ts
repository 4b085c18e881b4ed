import type { Cohort } from "@tdroc/core";

/**
 * Who is at risk at each event time of one cause. Event times are numbered from 1, and every array with an entry for
 * each of them keeps entry 0 for the time before the first.
 */
export interface RiskSets {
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
}

/** Numbers the event times of the status `cause`, and places each subject among them. */
export function riskSetsOf(cohort: Cohort, cause: number): RiskSets {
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

/** Writes Σ hazardᵢ·valueᵢ over the risk set of each event time to `into`. Without `values`, Σ hazardᵢ. */
export function sumAtRisk(
  { exits, entries }: RiskSets,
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
    for (let k = into.length - 1; k > 0; k--) into[k] = total += into[k];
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
  { events, ends }: RiskSets,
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
  { exits, entries }: RiskSets,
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
  return into;
}
