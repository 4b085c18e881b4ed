import type { Buffers } from "@tdroc/core/internal";
import type { Batch } from "./batch.js";
import { Members } from "./members.js";
import type { Timeline } from "./timeline.js";
import type { Windows } from "./windows.js";

/** Handling an exit once for a whole batch costs about as much as handling it in this many windows, one by one. */
const SHARED_COST = 3;

/** Goes through the windows batch by batch, and through each batch's exits from the latest to the earliest. */
export abstract class Sweep {
  protected readonly members: Members;
  /** The level of the batch's first window. */
  protected first = 0;
  /** Every window of the batch holds the levels from `sharedFrom` up to, but not including, `sharedTo`. */
  protected sharedFrom = 0;
  protected sharedTo = 0;

  constructor(
    protected readonly windows: Windows,
    protected readonly timeline: Timeline,
    protected readonly batch: Batch,
    buffers: Buffers,
  ) {
    this.members = new Members(timeline, buffers);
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

  /** The most windows that a batch may hold, starting from {@link first}. */
  protected abstract mostWindows(): number;

  /** Starts a batch's risk sets with those who outlast every step. */
  protected abstract addSurvivors(): void;

  /** Takes the step of the member at `start`, and returns the first member of an earlier step. */
  protected abstract takeStep(start: number): number;

  /** Grows the batch until the exits that it does not share would cost more than those that it does. */
  #gatherBatch(): void {
    const { first } = this;
    const { from, to } = this.windows;
    const below = this.members.exitsBelow;
    const most = Math.min(from.length - first, this.mostWindows());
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
}
