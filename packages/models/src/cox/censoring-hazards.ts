import { CAUSE, CENSORED, gather, sortCohort, standardise, type Cohort } from "@tdroc/core/internal";
import { inModelFor } from "../checks.js";
import type { Covariates } from "../model.js";
import { prepareCause } from "./fit-cause.js";
import { hazardRatios } from "./predictor.js";

/**
 * Prepares a Cox model for censoring, with Breslow ties. The result maps weights to each subject's hazard of censoring
 * relative to one with the mean covariates, which is 1 for all if nobody is censored. Events come before censorings at
 * a tied time, so the risk set at s is those followed beyond s and those censored at s.
 */
export function censoringHazards(cohort: Cohort, covariates: Covariates): (weights: Float64Array) => Float64Array {
  const reversed = reverseCohort(cohort);
  const columns = covariates.columns.map((column) => gather(column, reversed.rows));
  const design = inModelFor("--censoring", () => standardise({ names: covariates.names, columns }));
  const fit = prepareCause(reversed, design, CAUSE, "breslow");
  return (weights) => {
    const hazard = inModelFor("--censoring", () => fit(gather(weights, reversed.rows)));
    return hazard ? hazardRatios(hazard, { ...covariates, size: cohort.size }) : new Float64Array(cohort.size).fill(1);
  };
}

/** The cohort whose event is censoring, on a clock with two ticks for each time: its events, then its censorings. */
function reverseCohort({ size, status, times, starts, entry }: Cohort): Cohort {
  const isCensored = status.map((value) => +(value === CENSORED));
  const ticks = new Float64Array(size);
  for (let k = 0; k < times.length; k++)
    for (let i = starts[k]; i < starts[k + 1]; i++) ticks[i] = 2 * k + isCensored[i];
  return sortCohort(ticks, isCensored, entry && Float64Array.from(entry.firstAtRisk, (first) => 2 * first - 1));
}
