import { CENSORED, type Buffers, type WeightedCohort } from "@tdroc/core/internal";
import { integers } from "./integers.js";
import type { Levels } from "./levels.js";

/**
 * All that happens to the risk set up to the last horizon, as a list of exits in time order. Time is cut into steps,
 * numbered from 1, in each of which all events come before all censorings. A late entry is written as a censoring of
 * negative weight in the step before it, so that the weight at risk is always the sum of the exits still to come.
 */
export interface Timeline {
  /** The step of each exit, ascending. */
  readonly step: Int32Array;
  /** Its status. */
  readonly status: Int32Array;
  /** Its level of the score. */
  readonly level: Int32Array;
  /** Its weight. */
  readonly weight: Float64Array;
  /** For each horizon, the last step that it covers. */
  readonly lastSteps: Int32Array;
  /** For each level, the weight still at risk after the last event that matters. It is not among the exits. */
  readonly survivors: Float64Array;
}

/**
 * Lays out a cohort for horizons that cover the first `ends` of its times, ascending. With `mergeRuns`, events with no
 * censoring, entry or horizon between them share a step, which leaves a product-limit estimate as it is.
 */
export function timelineOf(
  { cohort, weights }: WeightedCohort,
  levels: Levels,
  ends: readonly number[],
  mergeRuns: boolean,
  buffers: Buffers,
): Timeline {
  const { starts, entry, size } = cohort;
  const end = ends[ends.length - 1];
  const most = starts[end] + (entry ? size : 0);
  const [step, status, level] = ["exitStep", "exitStatus", "exitLevel"].map((name) => integers(buffers, name, most));
  const weight = buffers.get("exitWeight", most);
  const lastSteps = new Int32Array(ends.length);
  let count = 0;
  let current = 0;
  const record = (i: number, exitStatus: number, exitWeight: number) => {
    step[count] = current;
    status[count] = exitStatus;
    level[count] = levels.ofSubject[i];
    weight[count] = exitWeight;
    count += +(current > 0 && exitWeight !== 0);
  };

  let entrant = 0;
  for (let horizon = 0, k = 0; horizon < ends.length; horizon++) {
    for (let isRunOpen = false; k < ends[horizon]; k++) {
      for (; entry && entrant < size && entry.firstAtRisk[entry.order[entrant]] <= k; entrant++) {
        record(entry.order[entrant], CENSORED, -weights[entry.order[entrant]]);
        isRunOpen = false;
      }
      let events = 0;
      let censorings = 0;
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        events += +(cohort.status[i] !== CENSORED) & +(weights[i] > 0);
        censorings += +(cohort.status[i] === CENSORED) & +(weights[i] > 0);
      }
      if (events > 0 && !isRunOpen) current++;
      isRunOpen = mergeRuns && censorings === 0 && (isRunOpen || events > 0);
      for (let i = starts[k]; i < starts[k + 1]; i++) record(i, cohort.status[i], weights[i]);
    }
    lastSteps[horizon] = current;
  }

  const survivors = buffers.get("survivors", levels.values.length).fill(0);
  for (let i = starts[end]; i < size; i++) {
    if (!entry || entry.firstAtRisk[i] < end) survivors[levels.ofSubject[i]] += weights[i];
  }
  return { step: step.subarray(0, count), status, level, weight, lastSteps, survivors };
}
