import { groupBy, sum } from "@tdroc/core/internal";
import { standardDeviation } from "@tdroc/resample";
import type { Observation } from "./scenario.js";

/** How one estimator of one measure did over all cohorts. What cannot be known is `NaN` or absent. */
export interface Summary {
  /** How it was estimated. */
  readonly analysis: string;
  /** What was estimated. */
  readonly measure: string;
  /** The number of cohorts. */
  readonly runs: number;
  /** The number of them that gave an interval. */
  readonly intervals: number;
  /** The percentage of those intervals that held the true value. */
  readonly coverage?: number;
  /** The mean of the true values. */
  readonly truth?: number;
  /** The mean error. */
  readonly bias?: number;
  /** The standard deviation of the errors. */
  readonly sd?: number;
  /** The mean standard error. */
  readonly se?: number;
}

/** One summary for each analysis and measure, from the observations of each cohort. */
export function summarise(cohorts: readonly (readonly Observation[])[]): Summary[] {
  const series = groupBy(cohorts.flat(), ({ analysis, measure }) => JSON.stringify([analysis, measure]));
  return Array.from(series.values(), (seen) => {
    const values = seen.flatMap(({ value }) => value ?? []);
    const errors = values.map(({ estimate, truth }) => estimate - truth);
    const covered = seen.flatMap(({ covers }) => covers ?? []).map(Number);
    return {
      analysis: seen[0].analysis,
      measure: seen[0].measure,
      runs: cohorts.length,
      intervals: covered.length,
      coverage: 100 * mean(covered),
      truth: mean(values.map(({ truth }) => truth)),
      bias: mean(errors),
      sd: standardDeviation(Float64Array.from(errors)).sd,
      se: mean(seen.flatMap(({ se }) => se ?? [])),
    };
  });
}

function mean(values: number[]): number {
  return sum(Float64Array.from(values)) / values.length;
}
