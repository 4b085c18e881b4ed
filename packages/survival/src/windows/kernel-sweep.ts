import { CAUSE, CENSORED, lazy } from "@tdroc/core/internal";
import { Sums } from "../sums.js";
import { leavingShare, type StepRule } from "./batch.js";
import type { Timeline } from "./timeline.js";
import { GAUSSIAN_REACH, type Taper, type Windows } from "./windows.js";

/** The Gaussian kernel is binned at this many points to a bandwidth, which leaves an error of about 10⁻⁷. */
const BINS = 1024;

const gaussianBins = /* @__PURE__ */ lazy(() =>
  Float64Array.from({ length: GAUSSIAN_REACH * BINS + 2 }, (_, k) => Math.exp(-((k / BINS) ** 2) / 2)),
);

/** Goes through the exits from the latest to the earliest, and adds each to all the windows that it reaches. */
export class KernelSweep {
  /** The windows that hold level k are those from `first[k]` up to, but not including, `end[k]`. */
  private readonly first: Int32Array;
  private readonly end: Int32Array;
  private readonly shares: Float64Array;
  private readonly atRisk: Sums;
  private readonly events: Float64Array;
  private readonly cause: Float64Array;
  private readonly bins?: Float64Array;

  constructor(
    private readonly windows: Windows,
    private readonly taper: Taper,
    private readonly timeline: Timeline,
    private readonly rule: StepRule,
    hasEntry: boolean,
  ) {
    const { from, to, levels } = windows;
    [this.first, this.end] = [to, from].map((limits) => countsAtMost(limits, levels.values.length));
    [this.shares, this.events, this.cause] = [0, 1, 2].map(() => new Float64Array(from.length));
    this.atRisk = new Sums(from.length, hasEntry);
    if (taper.kernel === "gaussian" && from.length < levels.values.length) this.bins = gaussianBins();
  }

  /** Writes each window's chances within each period between horizons, given no event before that period. */
  estimatePeriods(survival: Float64Array, incidence: Float64Array): void {
    const { step, status, level, weight, lastSteps, survivors } = this.timeline;
    const count = this.shares.length;
    for (let k = 0; k < survivors.length; k++) if (survivors[k] > 0) this.add(k, survivors[k], CENSORED);
    for (let period = lastSteps.length - 1, end = step.length; period >= 0; period--) {
      const free = survival.subarray(period * count, (period + 1) * count).fill(1);
      const failed = incidence.subarray(period * count, (period + 1) * count).fill(0);
      while (end > 0 && step[end - 1] > (period > 0 ? lastSteps[period - 1] : 0)) {
        let start = end;
        for (; start > 0 && step[start - 1] === step[end - 1]; start--) {
          this.add(level[start - 1], weight[start - 1], status[start - 1]);
        }
        for (let j = start; j < end; j++) if (status[j] !== CENSORED) this.takeEvents(level[j], free, failed);
        end = start;
      }
    }
  }

  private add(level: number, weight: number, status: number): void {
    const { shares, atRisk, events, cause } = this;
    const first = this.first[level];
    const end = this.end[level];
    this.weigh(this.windows.levels.values[level], weight, first, end);
    for (let b = first; b < end; b++) atRisk.add(b, shares[b]);
    if (status !== CENSORED) for (let b = first; b < end; b++) events[b] += shares[b];
    if (status === CAUSE) for (let b = first; b < end; b++) cause[b] += shares[b];
  }

  private weigh(score: number, weight: number, first: number, end: number): void {
    const { shares, bins } = this;
    const { kernel, bandwidth, centres } = this.taper;
    if (bins) {
      for (let b = first, scale = BINS / bandwidth; b < end; b++) {
        const place = Math.abs(score - centres[b]) * scale;
        const bin = place | 0;
        shares[b] = weight * (bins[bin] + (place - bin) * (bins[bin + 1] - bins[bin]));
      }
      return;
    }
    for (let b = first, isGaussian = kernel === "gaussian"; b < end; b++) {
      const square = ((score - centres[b]) / bandwidth) ** 2;
      shares[b] = weight * (isGaussian ? Math.exp(-square / 2) : 1 - square);
    }
  }

  /** Takes the step in the windows that hold a level, and clears their events. */
  private takeEvents(level: number, survival: Float64Array, incidence: Float64Array): void {
    const { events, cause } = this;
    const [atRisk, isProductLimit] = [this.atRisk.values, this.rule === "kaplan-meier"];
    for (let b = this.first[level], end = this.end[level]; b < end; b++) {
      if (events[b] === 0) continue;
      const leaving = leavingShare(events[b], atRisk[b], isProductLimit);
      survival[b] *= 1 - leaving;
      incidence[b] += leaving * ((cause[b] === events[b] ? 1 : cause[b] / events[b]) - incidence[b]);
      events[b] = cause[b] = 0;
    }
  }
}

/** For each number below `length`, how many of the ascending `limits` are at most that. */
function countsAtMost(limits: Int32Array, length: number): Int32Array {
  const counts = new Int32Array(length);
  for (let k = 0, count = 0; k < length; k++) {
    while (count < limits.length && limits[count] <= k) count++;
    counts[k] = count;
  }
  return counts;
}
