import { CAUSE, type Buffers, type WeightedCohort } from "@tdroc/core/internal";

/** Weighted subjects with standardised columns, grouped by the step of the baseline on which they leave. */
export interface SteppedSample extends WeightedCohort {
  /** The names of the columns. */
  readonly names: readonly string[];
  /** The standardised columns. */
  readonly columns: readonly Float64Array[];
  /** The event times at which the baseline steps. */
  readonly steps: EventSteps;
}

/** The times that have an event of positive weight. */
export interface EventSteps {
  /** Those times, ascending. */
  readonly times: Float64Array;
  /** The weight of the events at each. */
  readonly events: Float64Array;
  /** The subjects from `firsts[k]` on are at risk at `times[k]`. One more entry holds the size of the cohort. */
  readonly firsts: Int32Array;
}

/** Finds the steps. Only `times` outlasts the next use of `buffers`. */
export function eventSteps({ cohort, weights }: WeightedCohort, buffers: Buffers): EventSteps {
  const { starts, status } = cohort;
  const times = buffers.get("times", cohort.times.length);
  const events = buffers.get("events", times.length);
  const firsts = new Int32Array(times.length + 1);
  let count = 0;
  for (let k = 0; k < times.length; k++) {
    let failing = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) failing += weights[i] * +(status[i] === CAUSE);
    times[count] = cohort.times[k];
    events[count] = failing;
    firsts[count] = starts[k];
    count += +(failing > 0);
  }
  firsts[count] = cohort.size;
  return { times: times.slice(0, count), events: events.subarray(0, count), firsts: firsts.subarray(0, count + 1) };
}
