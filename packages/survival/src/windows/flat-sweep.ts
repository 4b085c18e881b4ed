import { CAUSE, CENSORED, type Buffers } from "@tdroc/core/internal";
import { BATCH_SIZE, type Batch } from "./batch.js";
import { Sweep } from "./sweep.js";
import type { Timeline } from "./timeline.js";
import type { Windows } from "./windows.js";

/** The sweep over windows in which everyone counts in full. What a batch shares is then a plain sum. */
export class FlatSweep extends Sweep {
  /** The weight of the survivors at or above each level. */
  readonly #survivorsFrom: Float64Array;
  #sharedAtRisk = 0;

  constructor(windows: Windows, timeline: Timeline, batch: Batch, buffers: Buffers) {
    super(windows, timeline, batch, buffers);
    const { survivors } = timeline;
    const sums = (this.#survivorsFrom = buffers.get("survivorsFrom", survivors.length + 1));
    sums[survivors.length] = 0;
    for (let k = survivors.length - 1; k >= 0; k--) sums[k] = sums[k + 1] + survivors[k];
  }

  protected mostWindows(): number {
    return BATCH_SIZE;
  }

  protected addSurvivors(): void {
    const { from, to } = this.windows;
    const { atRisk, size } = this.batch;
    const sums = this.#survivorsFrom;
    for (let b = 0, k = this.first; b < size; b++, k++) atRisk[b] = sums[from[k]] - sums[to[k]];
    this.#sharedAtRisk = 0;
  }

  protected takeStep(start: number): number {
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
