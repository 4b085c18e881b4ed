import { Buffers, CAUSE, CENSORED, countThrough, type WeightedCohort } from "@tdroc/core";
import { Batch, BATCH_SIZE, type StepRule } from "./batch.js";
import { Members } from "./members.js";
import { timelineOf, type Timeline } from "./timeline.js";
import { taperAt, type Windows } from "./windows.js";

/** The estimates of every window at some horizons. That of level k at horizon h is at index h × levels + k. */
export interface WindowCurves {
  /** The chance of no event of any cause. */
  readonly survival: Float64Array;
  /** The chance of the cause of interest. */
  readonly incidence: Float64Array;
}

/** Tapered windows share no weights, so their batches need only be large enough to spread the cost of a listing. */
const TAPERED_BATCH_SIZE = 32;
/** Listing an exit once costs about as much as adding it to this many windows. */
const LISTING_COST = 4;

/**
 * The Aalen–Johansen estimate within each window, at each of the ascending `horizons`. A window that runs out of
 * subjects keeps its last value. The result lives in `buffers`, if those are given.
 *
 * Neighbouring windows hold mostly the same subjects, so they go in batches, and the subjects whom a whole batch shares
 * are handled once. Untapered Kaplan–Meier windows of m subjects then cost O(√m) each.
 */
export function windowCurves(
  data: WeightedCohort,
  windows: Windows,
  rule: StepRule,
  horizons: readonly number[],
  buffers = new Buffers(),
): WindowCurves {
  const count = windows.from.length;
  const curves = {
    survival: buffers.get("windowSurvival", count * horizons.length),
    incidence: buffers.get("windowIncidence", count * horizons.length),
  };
  if (horizons.length === 0 || count === 0) return curves;
  const ends = horizons.map((horizon) => countThrough(data.cohort.times, horizon));
  const timeline = timelineOf(data, windows.levels, ends, rule === "kaplan-meier", buffers);
  const sweep = new Sweep(data, windows, rule, timeline, curves, buffers);
  for (let first = 0; first < count;) first += sweep.estimateBatch(first);
  chainPeriods(curves, count, data.cohort.hasCompeting);
  return curves;
}

/** Fills `curves` with the chances within each period between horizons, given no event before it. */
class Sweep {
  readonly #batch: Batch;
  readonly #members: Members;
  /** The rounding errors of the weights at risk, where late entries are subtracted from tapered weights. */
  readonly #carry?: Float64Array;
  readonly #survivorsFrom: Float64Array;
  #first = 0;
  #sharedFrom = 0;
  #sharedTo = 0;

  constructor(
    { cohort }: WeightedCohort,
    private readonly windows: Windows,
    rule: StepRule,
    private readonly timeline: Timeline,
    private readonly curves: WindowCurves,
    buffers: Buffers,
  ) {
    const { survivors } = timeline;
    this.#batch = new Batch(rule, cohort.hasCompeting, buffers);
    this.#members = new Members(timeline, buffers);
    this.#carry = cohort.entry && windows.taper && buffers.get("batchCarry", BATCH_SIZE);
    const sums = (this.#survivorsFrom = buffers.get("survivorsFrom", survivors.length + 1));
    sums[survivors.length] = 0;
    for (let k = survivors.length - 1; k >= 0; k--) sums[k] = sums[k + 1] + survivors[k];
  }

  /** Estimates as many windows from `first` on as are best done together, and returns their number. */
  estimateBatch(first: number): number {
    const exits = this.#gatherBatch(first);
    this.#addSurvivors();
    this.#walkBack(exits);
    return this.#batch.size;
  }

  #gatherBatch(first: number): number {
    const { from, to, taper } = this.windows;
    const below = this.#members.exitsBelow;
    const most = Math.min(from.length - first, taper ? TAPERED_BATCH_SIZE : BATCH_SIZE);
    let low = from[first];
    let high = to[first];
    let sharedFrom = low;
    let sharedTo = high;
    let size = 1;
    for (; size < most; size++) {
      const start = from[first + size];
      const end = to[first + size];
      const all = below[Math.max(high, end)] - below[Math.min(low, start)];
      const shared = Math.max(below[Math.min(sharedTo, end)] - below[Math.max(sharedFrom, start)], 0);
      if (!taper && size * (all - shared) > LISTING_COST * all) break;
      low = Math.min(low, start);
      high = Math.max(high, end);
      sharedFrom = Math.max(sharedFrom, start);
      sharedTo = Math.min(sharedTo, end);
    }
    this.#first = first;
    this.#sharedFrom = sharedFrom;
    this.#sharedTo = taper ? 0 : sharedTo;
    this.#batch.reset(size);
    return this.#members.moveTo(low, high);
  }

  #addSurvivors(): void {
    const { from, to, taper, levels } = this.windows;
    const { survivors } = this.timeline;
    const { atRisk, size } = this.#batch;
    for (let b = 0, k = this.#first; b < size; b++, k++) {
      atRisk[b] = taper ? 0 : this.#survivorsFrom[from[k]] - this.#survivorsFrom[to[k]];
      if (this.#carry) this.#carry[b] = 0;
      for (let level = from[k]; taper && level < to[k]; level++) {
        if (survivors[level] === 0) continue;
        this.#addAtRisk(b, survivors[level] * taperAt(taper, levels.values[level] - levels.values[k]));
      }
    }
  }

  #walkBack(exits: number): void {
    const { step, status, level, weight, lastSteps } = this.timeline;
    const { list } = this.#members;
    const batch = this.#batch;
    const sharedFrom = this.#sharedFrom;
    const sharedTo = this.#sharedTo;
    let atRisk = 0;
    let j = 0;
    for (let period = lastSteps.length - 1; period >= 0; period--) {
      const before = period > 0 ? lastSteps[period - 1] : 0;
      while (j < exits && step[list[j]] > before) {
        const current = step[list[j]];
        let events = 0;
        let cause = 0;
        let hasOwnEvents = false;
        do {
          const exit = list[j];
          if (level[exit] >= sharedFrom && level[exit] < sharedTo) {
            atRisk += weight[exit];
            events += weight[exit] * +(status[exit] !== CENSORED);
            cause += weight[exit] * +(status[exit] === CAUSE);
          } else {
            this.#addOwn(exit);
            hasOwnEvents ||= status[exit] !== CENSORED;
          }
        } while (++j < exits && step[list[j]] === current);
        if (hasOwnEvents) batch.step(atRisk, events, cause);
        else if (events > 0) batch.sharedStep(atRisk, events, cause);
      }
      this.#closePeriod(period);
    }
  }

  /** Adds an exit that only some windows hold, or that each weights differently. */
  #addOwn(exit: number): void {
    const { from, to, taper, levels } = this.windows;
    const batch = this.#batch;
    const { atRisk, size } = batch;
    const level = this.timeline.level[exit];
    const weight = this.timeline.weight[exit];
    const status = this.timeline.status[exit];
    const events = status === CAUSE ? batch.cause : batch.competing;
    batch.settle();
    for (let b = 0, k = this.#first; b < size; b++, k++) {
      if (level < from[k] || level >= to[k]) continue;
      let share = weight;
      if (taper) this.#addAtRisk(b, (share *= taperAt(taper, levels.values[level] - levels.values[k])));
      else atRisk[b] += weight;
      if (status !== CENSORED) events[b] += share;
    }
  }

  #addAtRisk(b: number, weight: number): void {
    const { atRisk } = this.#batch;
    const total = atRisk[b] + weight;
    if (!this.#carry) atRisk[b] = total;
    else {
      // Knuth's two-sum: the faint weights of distant subjects must outlive the removal of a near one.
      const added = total - atRisk[b];
      const error = atRisk[b] - (total - added) + (weight - added) + this.#carry[b];
      atRisk[b] = total + error;
      this.#carry[b] = error - (atRisk[b] - total);
    }
  }

  #closePeriod(period: number): void {
    const { size, survival, incidence } = this.#batch;
    this.#batch.settle();
    for (let b = 0, index = period * this.windows.from.length + this.#first; b < size; b++, index++) {
      this.curves.survival[index] = survival[b] > 0 ? survival[b] : 0;
      this.curves.incidence[index] = incidence[b];
      survival[b] = 1;
      incidence[b] = 0;
    }
  }
}

/** Turns the chances within each period into those from time 0. */
function chainPeriods({ survival, incidence }: WindowCurves, count: number, hasCompeting: boolean): void {
  for (let index = count; index < survival.length; index++) {
    if (hasCompeting) incidence[index] = incidence[index - count] + survival[index - count] * incidence[index];
    survival[index] *= survival[index - count];
  }
  if (!hasCompeting) for (let index = 0; index < survival.length; index++) incidence[index] = 1 - survival[index];
}
