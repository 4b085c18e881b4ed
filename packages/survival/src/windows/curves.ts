import { Buffers, countThrough, type WeightedCohort } from "@tdroc/core/internal";
import { Batch, type StepRule } from "./batch.js";
import { FlatSweep } from "./flat-sweep.js";
import { KernelSweep } from "./kernel-sweep.js";
import { thinWindows } from "./thinning.js";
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
 * are handled once. Untapered Kaplan–Meier windows of m subjects then cost O(√m) each. Where there are very many
 * windows, most are interpolated.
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
  const thinned = thinWindows(windows);
  if (!thinned) return estimate(data, windows, rule, horizons, curves, buffers);

  const few = thinned.windows.from.length;
  const [survival, incidence] = [0, 1].map(() => new Float64Array(few * horizons.length));
  const sparse = estimate(data, thinned.windows, rule, horizons, { survival, incidence }, buffers);
  for (const name of ["survival", "incidence"] as const) {
    for (const h of horizons.keys())
      thinned.interpolate(sparse[name].subarray(h * few), curves[name].subarray(h * count));
  }
  return curves;
}

function estimate(
  data: WeightedCohort,
  windows: Windows,
  rule: StepRule,
  horizons: readonly number[],
  into: WindowCurves,
  buffers: Buffers,
) {
  const { times, hasCompeting, entry } = data.cohort;
  const ends = horizons.map((horizon) => countThrough(times, horizon));
  const timeline = timelineOf(data, windows.levels, ends, rule === "kaplan-meier", buffers);
  const sweep = windows.taper
    ? new KernelSweep(windows, windows.taper, timeline, rule, entry !== undefined)
    : new FlatSweep(windows, timeline, new Batch(rule, hasCompeting, buffers), buffers);
  sweep.estimatePeriods(into.survival, into.incidence);
  chainPeriods(into, windows.from.length, hasCompeting);
  return into;
}

/** Turns the chances within each period into those from time 0. */
function chainPeriods({ survival, incidence }: WindowCurves, count: number, hasCompeting: boolean): void {
  for (let index = count; index < survival.length; index++) {
    if (hasCompeting) incidence[index] = incidence[index - count] + survival[index - count] * incidence[index];
    survival[index] *= survival[index - count];
  }
  if (!hasCompeting) for (let index = 0; index < survival.length; index++) incidence[index] = 1 - survival[index];
}
