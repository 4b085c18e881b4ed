import { CAUSE, countThrough } from "@tdroc/core/internal";
import type { Baseline } from "../baseline.js";
import type { FittedSubjects } from "../model.js";
import { coarsen, type KnotRange } from "./coarsen.js";

/** Whose events a cumulative hazard steps at. */
export interface HazardOwner {
  readonly cause?: number;
  readonly stratum?: number;
  /** The subject of a sentence about it. */
  readonly what?: string;
}

/** A centre is an exact sum over the subjects, so a shared file has a whole number near it. */
export function sharedCentre(centre: number): number {
  return Math.round(centre) || 0;
}

/** The coarse form of a cumulative hazard. */
export function sharedHazard(
  baseline: Baseline,
  { cohort, weights, covariates }: FittedSubjects,
  range: KnotRange,
  { cause = CAUSE, stratum, what }: HazardOwner = {},
): Baseline {
  const { times } = baseline;
  const events = cohort.time.filter((time, i) => {
    if (cohort.status[i] !== cause || !(weights[i] > 0) || covariates.strata?.[i] !== stratum) return false;
    // Some two-phase fits leave a few events out of their baseline.
    const step = countThrough(times, time) - 1;
    return step >= 0 && times[step] === time;
  });
  return coarsen(baseline, events, range, what);
}

/** How far some coarse baselines all reach. */
export function reachOf(baselines: readonly Baseline[]): number {
  return Math.min(...baselines.map(({ times }) => times[times.length - 1]));
}

/** The horizons at which they are all exact. */
export function knotsAmong(horizons: readonly number[], baselines: readonly Baseline[]): number[] {
  return horizons.filter((horizon) =>
    baselines.every(({ times }) => times[countThrough(times, horizon) - 1] === horizon),
  );
}
