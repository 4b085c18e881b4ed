import {
  CAUSE,
  CENSORED,
  combineColumns,
  dotColumns,
  gather,
  lazy,
  sortCohort,
  standardise,
  type Cohort,
} from "@tdroc/core/internal";
import { controlsAt, type HazardPullBack } from "@tdroc/survival/internal";
import { inModelFor } from "../checks.js";
import type { Covariates } from "../model.js";
import { prepareCause } from "./fit-cause.js";
import { hazardRatios } from "./predictor.js";

/** A Cox model for censoring, fitted. */
export interface CensoringFit {
  /** Each subject's hazard of censoring, relative to one with the mean covariates. It is 1 if nobody is censored. */
  readonly hazards: Float64Array;
  readonly pullBack: HazardPullBack;
}

/**
 * Prepares a Cox model for the censorings `before` a time, with Breslow ties, to be fitted under any weights. Events come
 * before censorings at a tied time, so the risk set at s is those followed beyond s and those censored at s.
 */
export function censoringHazards(
  cohort: Cohort,
  covariates: Covariates,
  before = Infinity,
): (weights: Float64Array) => CensoringFit {
  const reversed = reverseCohort(cohort, controlsAt(cohort, before).first);
  const columns = covariates.columns.map((column) => gather(column, reversed.rows));
  const design = inModelFor("--censoring", () => standardise({ names: covariates.names, columns }));
  const fit = prepareCause(reversed, design, CAUSE, "breslow");
  return (weights) => {
    const hazard = inModelFor("--censoring", () => fit(gather(weights, reversed.rows)));
    if (!hazard) return { hazards: new Float64Array(cohort.size).fill(1), pullBack() {} };
    const influence = lazy(() => hazard.influence());
    return {
      hazards: hazardRatios(hazard, { ...covariates, size: cohort.size }),
      pullBack(byLogHazard, into) {
        const slopes = combineColumns(
          influence(),
          dotColumns(covariates.columns, byLogHazard),
          new Float64Array(cohort.size),
        );
        for (let k = 0; k < slopes.length; k++) into[reversed.rows[k]] += slopes[k];
      },
    };
  };
}

/**
 * The cohort whose event is censoring before the position `end`, on a clock with two ticks for each time: its events,
 * then its censorings.
 */
function reverseCohort({ size, status, times, starts, entry }: Cohort, end: number): Cohort {
  const isCensored = status.map((value) => +(value === CENSORED));
  const ticks = new Float64Array(size);
  for (let k = 0; k < times.length; k++)
    for (let i = starts[k]; i < starts[k + 1]; i++) ticks[i] = 2 * k + isCensored[i];
  return sortCohort(
    ticks,
    isCensored.fill(0, end),
    entry && Float64Array.from(entry.firstAtRisk, (first) => 2 * first - 1),
  );
}
