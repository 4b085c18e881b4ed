import { CENSORED, countAtMost, countThrough, type Buffers, type WeightedCohort } from "@tdroc/core/internal";
import { windowCurves, type StepRule, type WindowCurves, type Windows } from "@tdroc/survival";
import type { StateMasses } from "../masses.js";

/** A block of horizons holds about this many estimates, so memory does not grow with the number of horizons. */
const BLOCK_ESTIMATES = 2 ** 21;
const FEWEST_IN_BLOCK = 4;

interface WindowOptions {
  readonly rule: StepRule;
  /** The weights that are split among the states, if not the case weights. */
  readonly population?: Float64Array;
  readonly buffers: Buffers;
  /** Rewrites each level's chance of a state, in place, into the share of its weight that goes there. */
  readonly toShares?: (chances: Float64Array) => void;
}

/** Masses from a curve in each window of the score. Horizons with no event between them get the very same object. */
export function windowMasses(
  data: WeightedCohort,
  windows: Windows,
  horizons: readonly number[],
  { rule, population: weights = data.weights, buffers, toShares }: WindowOptions,
): (horizon: number) => StateMasses {
  const { cohort } = data;
  const { ofSubject, values } = windows.levels;
  const count = values.length;
  const blockSize = Math.max(Math.floor(BLOCK_ESTIMATES / count), FEWEST_IN_BLOCK);
  const settle = lastEventTimes(data, buffers);
  const distinct = [...new Set(horizons.map(settle))];
  let block: { times: number[]; curves: WindowCurves } | undefined;
  let latest: { time: number; masses: StateMasses } | undefined;

  const spread = (name: string, chances: Float64Array) => {
    toShares?.(chances);
    const masses = buffers.get(name, cohort.size);
    for (let i = 0; i < masses.length; i++) masses[i] = weights[i] * chances[ofSubject[i]];
    return masses;
  };

  return (horizon) => {
    const time = settle(horizon);
    if (latest?.time === time) return latest.masses;
    if (!block || block.times[countAtMost(block.times, time) - 1] !== time) {
      const next = countAtMost(distinct, time);
      const times = [time, ...distinct.slice(next, next + blockSize - 1)];
      block = { times, curves: windowCurves(data, windows, rule, times, buffers) };
    }
    const start = (countAtMost(block.times, time) - 1) * count;
    const survival = block.curves.survival.subarray(start, start + count);
    const incidence = block.curves.incidence.subarray(start, start + count);
    const chances = buffers.get("chances", count);
    chances.set(incidence);
    const cases = spread("cases", chances);
    chances.set(survival);
    const eventFree = spread("eventFree", chances);
    let competing: Float64Array | undefined;
    if (cohort.hasCompeting) {
      for (let k = 0; k < count; k++) chances[k] = Math.max(1 - survival[k] - incidence[k], 0);
      competing = spread("competing", chances);
    }
    latest = { time, masses: { cases, competing, eventFree } };
    return latest.masses;
  };
}

/** Maps a horizon to the time of the last event by then, or to −∞ if there is none. */
function lastEventTimes({ cohort }: WeightedCohort, buffers: Buffers): (horizon: number) => number {
  const { times, starts, status, time, size } = cohort;
  const lastBefore = buffers.get("lastEventTimes", size + 1);
  lastBefore[0] = -Infinity;
  for (let i = 0; i < size; i++) lastBefore[i + 1] = status[i] === CENSORED ? lastBefore[i] : time[i];
  return (horizon) => lastBefore[starts[countThrough(times, horizon)]];
}
