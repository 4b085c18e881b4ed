import { Buffers, countThrough, type WeightedCohort } from "@tdroc/core/internal";
import { Batch, type StepRule } from "./batch.js";
import { FlatSweep } from "./flat-sweep.js";
import { TaperedSweep } from "./tapered-sweep.js";
import { timelineOf } from "./timeline.js";
import type { Windows } from "./windows.js";

/** The estimates of every window at some horizons. That of level k at horizon h is at index h × levels + k. */
export interface WindowCurves {
  /** The chance of no event of any cause. */
  readonly survival: Float64Array;
  /** The chance of the cause of interest. */
  readonly incidence: Float64Array;
}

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
  const batch = new Batch(rule, data.cohort.hasCompeting, buffers);
  const sweep = windows.taper
    ? new TaperedSweep(windows, timeline, batch, buffers, windows.taper, data.cohort.entry !== undefined)
    : new FlatSweep(windows, timeline, batch, buffers);
  sweep.estimatePeriods(curves.survival, curves.incidence);
  chainPeriods(curves, count, data.cohort.hasCompeting);
  return curves;
}

/** Turns the chances within each period into those from time 0. */
function chainPeriods({ survival, incidence }: WindowCurves, count: number, hasCompeting: boolean): void {
  for (let index = count; index < survival.length; index++) {
    if (hasCompeting) incidence[index] = incidence[index - count] + survival[index - count] * incidence[index];
    survival[index] *= survival[index - count];
  }
  if (!hasCompeting) for (let index = 0; index < survival.length; index++) incidence[index] = 1 - survival[index];
}
