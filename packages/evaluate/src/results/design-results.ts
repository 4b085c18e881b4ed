import type { SampleOptions } from "@tdroc/designs";
import type { DesignPlan } from "../plan/plan.js";
import type { Result, Row, Settings } from "./result.js";
import type { Scenario } from "../plan/design-plans.js";

/** One subject's place in a two-phase study. */
export interface WeightRow {
  /** The data row, from 1. */
  readonly row: number;
  /** The chance of being sampled. */
  readonly probability: number;
  /** The inverse of that chance, raked under `augment`, or 0 for a subject who was not sampled. */
  readonly weight: number;
}

/** One subject's lot in a draw. */
export interface SampleRow extends Omit<WeightRow, "weight"> {
  /** 1 if the subject is to be measured, and otherwise 0. */
  readonly sampled: number;
  /** Where a simple random subcohort was drawn, 1 for its members and 0 for the rest. */
  readonly subcohort?: number;
  /** Under `ncc`, the subject's matched sets, as in `4;17;52*`, or "" if it has none. */
  readonly set?: string;
}

/** A drawn sample. */
export interface SampleResult extends Result<SampleRow> {
  /** What was run. */
  readonly settings: Settings & SampleOptions;
  /** The options that describe this design to `evaluate`, once the rows' fields are columns of the cohort. */
  readonly analysis: DesignPlan;
}

/** One number of an allocation. */
export interface AllocationRow {
  /**
   * `fraction` is a stratum's best sampling fraction. `equivalent-size` is the number that proportional sampling would
   * need in order to be as precise. Where there is a closed form, `se-optimal`, `se-proportional` and `se-full` are
   * the standard errors with these fractions, with one fraction for all strata, and with everybody measured.
   */
  readonly measure: "fraction" | "equivalent-size" | "se-optimal" | "se-proportional" | "se-full";
  /** The stratum, as `sizes` names it in a draw. */
  readonly group?: string;
  /** The number itself. */
  readonly estimate: number;
  /** How many subjects the stratum has. */
  readonly cohort?: number;
  /** How many of them to draw. */
  readonly size?: number;
  /** The SD, within the stratum, of a subject's influence on the estimate. */
  readonly sd?: number;
}

/** The best way to share a sample among strata. */
export interface AllocationResult extends Result<AllocationRow> {
  /** What the sample is planned for, with its estimate in these data. */
  readonly target: Row;
  /** How many to draw from each stratum: the `sizes` of `designSample`. */
  readonly sizes: Readonly<Record<string, number>>;
}

/** How one estimate behaves over the runs of a simulation. */
export interface SimulationRow extends Pick<Row, "measure" | "score" | "reference" | "method" | "time" | "term"> {
  /** Whether the whole cohort was analysed, or only the design's sample. */
  readonly group: "full" | "design";
  /** The mean of the estimates, or null if fewer than two runs gave one. */
  readonly estimate: number | null;
  /** Their standard deviation. */
  readonly sd?: number;
  /** Under the design, the mean difference from the estimate in the same cohort, analysed in full. */
  readonly bias?: number;
  /** The Monte Carlo standard error of `bias`. */
  readonly biasSe?: number;
  /** Under the design, the relative efficiency: the variance in the full cohort over that under the design. */
  readonly are?: number;
  /** The mean of the standard errors. */
  readonly se?: number;
  /** The share of the intervals that hold the mean of the `full` row. */
  readonly coverage?: number;
  /** What gave the standard errors. */
  readonly ci?: Row["ci"];
  /** The number of runs that gave an estimate. */
  readonly runs: number;
  /** Why the estimate is undefined. */
  readonly reason?: string;
}

/** A design set against its full cohort. `n` and `counts.events` are the means of the samples, rounded. */
export interface SimulationResult extends Result<SimulationRow> {
  /** What was run. */
  readonly settings: Settings & SampleOptions & Required<Scenario> & Record<"runs", number>;
  /** The number of runs that lack any estimate or interval that was asked for. */
  readonly failed: number;
}
