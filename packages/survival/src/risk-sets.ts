import {
  Buffers,
  CENSORED,
  countThrough,
  timeTolerance,
  type Cohort,
  type Entry,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { Sums } from "./sums.js";

/** The weight under observation at each of a cohort's distinct times. */
export interface RiskSets {
  /** That of everybody at risk. */
  readonly atRisk: Float64Array;
  /** That of those at risk who have no event then, and so could be censored then. */
  readonly spared: Float64Array;
}

/** The risk sets, in O(n). They live in `buffers`, if those are given. */
export function riskSets({ cohort, weights }: WeightedCohort, buffers = new Buffers()): RiskSets {
  const { starts, status, entry, times } = cohort;
  const atRisk = buffers.get("atRisk", times.length);
  const spared = buffers.get("spared", times.length);
  if (entry) sparedWeights({ cohort, weights }, entry, spared);
  sumExits(starts, status, weights, atRisk, spared, entry !== undefined);
  return { atRisk, spared };
}

/** Going backwards, risk sets only grow, so the small ones at the end lose no digits. */
function sumExits(
  starts: Int32Array,
  status: Uint8Array,
  weights: Float64Array,
  atRisk: Float64Array,
  spared: Float64Array,
  isSparedKnown: boolean,
): void {
  for (let k = atRisk.length - 1, later = 0; k >= 0; k--) {
    let events = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      const censored = weights[i] * +(status[i] === CENSORED);
      later += censored;
      events += weights[i] - censored;
    }
    if (!isSparedKnown) spared[k] = later;
    atRisk[k] = spared[k] + events;
    later += events;
  }
}

/** The weight at risk that has no event, at each of the cohort's times, under delayed entry. */
export function sparedWeights({ cohort, weights }: WeightedCohort, entry: Entry, into: Float64Array): Float64Array {
  const { starts, status } = cohort;
  const spared = new Sums(1, true);
  let members = 0;
  const move = (i: number, sign: number) => {
    members += sign * +(weights[i] > 0);
    // Counting heads makes an empty risk set exactly 0, so that a curve can reach exactly 0.
    if (members > 0) spared.add(0, sign * weights[i]);
    else spared.clear();
  };
  for (let k = into.length - 1, entrant = cohort.size - 1; k >= 0; k--) {
    for (let i = starts[k]; i < starts[k + 1]; i++) if (status[i] === CENSORED) move(i, 1);
    into[k] = spared.values[0];
    for (let i = starts[k]; i < starts[k + 1]; i++) if (status[i] !== CENSORED) move(i, 1);
    while (entrant >= 0 && entry.firstAtRisk[entry.order[entrant]] === k) move(entry.order[entrant--], -1);
  }
  return into;
}

/**
 * Tells who is seen to be free of events through `horizon`: those who entered before it, and are followed beyond it or
 * censored at it. Events come before censorings at a tied time. Nobody before the position `first` is such a control.
 */
export function controlsAt(cohort: Cohort, horizon: number): { first: number; includes(position: number): boolean } {
  const { starts, times, status, entry } = cohort;
  const [first, beyond] = [starts[countBefore(times, horizon)], starts[countThrough(times, horizon)]];
  const latestEntry = horizon - timeTolerance(times);
  return {
    first,
    includes: (i) => (i >= beyond || (i >= first && status[i] === CENSORED)) && (!entry || entry.time[i] < latestEntry),
  };
}

/** How many of the ascending `times` are before `horizon`, by more than rounding. */
export function countBefore(times: Float64Array, horizon: number): number {
  const through = countThrough(times, horizon);
  return through - +(through > 0 && times[through - 1] >= horizon - timeTolerance(times));
}
