import { CAUSE, CENSORED, type Buffers } from "@tdroc/core/internal";
import { BATCH_SIZE, type Batch } from "./batch.js";
import { Members } from "./members.js";
import type { Timeline } from "./timeline.js";
import type { Windows } from "./windows.js";

/** Handling an exit once for a whole batch costs about as much as handling it in this many windows, one by one. */
const SHARED_COST = 3;

/**
 * Goes through the windows batch by batch, and through each batch's exits from the latest to the earliest. Everyone in a
 * window counts in full, so what a batch shares is a plain sum.
 */
export class FlatSweep {
  private readonly members: Members;
  /** The level of the batch's first window. */
  private first = 0;
  /** Every window of the batch holds the levels from `sharedFrom` up to, but not including, `sharedTo`. */
  private sharedFrom = 0;
  private sharedTo = 0;
  /** The weight of the survivors at or above each level. */
  readonly #survivorsFrom: Float64Array;
  #sharedAtRisk = 0;

  constructor(
    private readonly windows: Windows,
    private readonly timeline: Timeline,
    private readonly batch: Batch,
    buffers: Buffers,
  ) {
    this.members = new Members(timeline, buffers);
    const { survivors } = timeline;
    const sums = (this.#survivorsFrom = buffers.get("survivorsFrom", survivors.length + 1));
    sums[survivors.length] = 0;
    for (let k = survivors.length - 1; k >= 0; k--) sums[k] = sums[k + 1] + survivors[k];
  }

  /** Writes each window's chances within each period between horizons, given no event before that period. */
  estimatePeriods(survival: Float64Array, incidence: Float64Array): void {
    const { batch, members } = this;
    const { step, lastSteps } = this.timeline;
    const count = this.windows.from.length;
    for (this.first = 0; this.first < count; this.first += batch.size) {
      this.#gatherBatch();
      this.addSurvivors();
      for (let period = lastSteps.length - 1, j = 0; period >= 0; period--) {
        const before = period > 0 ? lastSteps[period - 1] : 0;
        while (j < members.count && step[members.list[j]] > before) j = this.takeStep(j);
        batch.closePeriod(survival, incidence, period * count + this.first);
      }
    }
  }

  /** Grows the batch until the exits that it does not share would cost more than those that it does. */
  #gatherBatch(): void {
    const { first } = this;
    const { from, to } = this.windows;
    const below = this.members.exitsBelow;
    const most = Math.min(from.length - first, BATCH_SIZE);
    let low = (this.sharedFrom = from[first]);
    let high = (this.sharedTo = to[first]);
    let size = 1;
    for (; size < most; size++) {
      const start = from[first + size];
      const end = to[first + size];
      const all = below[Math.max(high, end)] - below[Math.min(low, start)];
      const shared = Math.max(below[Math.min(this.sharedTo, end)] - below[Math.max(this.sharedFrom, start)], 0);
      if (size * (all - shared) > SHARED_COST * all) break;
      low = Math.min(low, start);
      high = Math.max(high, end);
      this.sharedFrom = Math.max(this.sharedFrom, start);
      this.sharedTo = Math.min(this.sharedTo, end);
    }
    this.batch.reset(size);
    this.members.moveTo(low, high);
  }

  /** Starts a batch's risk sets with those who outlast every step. */
  private addSurvivors(): void {
    const { from, to } = this.windows;
    const { atRisk, size } = this.batch;
    const sums = this.#survivorsFrom;
    for (let b = 0, k = this.first; b < size; b++, k++) atRisk[b] = sums[from[k]] - sums[to[k]];
    this.#sharedAtRisk = 0;
  }

  /** Takes the step of the member at `start`, and returns the first member of an earlier step. */
  private takeStep(start: number): number {
    const { step, status, level, weight } = this.timeline;
    const { list, count } = this.members;
    const { sharedFrom, sharedTo } = this;
    const current = step[list[start]];
    let atRisk = this.#sharedAtRisk;
    let events = 0;
    let cause = 0;
    let hasOwnEvents = false;
    let j = start;
    do {
      const exit = list[j];
      if (level[exit] >= sharedFrom && level[exit] < sharedTo) {
        atRisk += weight[exit];
        events += weight[exit] * +(status[exit] !== CENSORED);
        cause += weight[exit] * +(status[exit] === CAUSE);
      } else {
        this.#addOwn(level[exit], weight[exit], status[exit]);
        hasOwnEvents ||= status[exit] !== CENSORED;
      }
    } while (++j < count && step[list[j]] === current);
    this.#sharedAtRisk = atRisk;
    if (hasOwnEvents) this.batch.step(atRisk, events, cause);
    else if (events > 0) this.batch.sharedStep(atRisk, events, cause);
    return j;
  }

  /** Adds an exit that only some of the windows hold. */
  #addOwn(level: number, weight: number, status: number): void {
    const { from, to } = this.windows;
    const { batch } = this;
    const { atRisk, size } = batch;
    const events = status === CAUSE ? batch.cause : batch.competing;
    batch.settle();
    const eventWeight = weight * +(status !== CENSORED);
    for (let b = 0, k = this.first; b < size; b++, k++) {
      const isInside = +(level >= from[k]) & +(level < to[k]);
      atRisk[b] += isInside * weight;
      events[b] += isInside * eventWeight;
    }
  }
}
