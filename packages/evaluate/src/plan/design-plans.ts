import type { OutcomeColumns } from "@tdroc/core";
import type { DesignName, SampleOptions } from "@tdroc/designs/internal";
import type { DesignPlan, Plan, StudyPlan } from "./plan.js";

/** The plan of a table of sampling probabilities and weights. */
export interface WeightsPlan extends Omit<StudyPlan, "weights" | "completeRows"> {
  /** Case-cohort or nested case-control. */
  readonly design: DesignName;
}

/** The plan of a draw from a cohort. */
export interface SamplePlan extends Omit<OutcomeColumns, "weights">, SampleOptions {
  /** The seed of the draw. Default: 1. */
  readonly seed?: number;
}

/** The options of `evaluate` that say what is estimated, and how. */
export type EstimandPlan = Omit<
  Plan,
  keyof StudyPlan | "by" | "curves" | "cutoffs" | "bands" | "cv" | "cvRepeats" | "folds" | "ci" | "level"
>;

/** The plan of an allocation: one score and one measure, which may also be `coef@term=NAME`. */
export interface AllocatePlan extends Omit<OutcomeColumns, "weights">, EstimandPlan, Pick<DesignPlan, "strata"> {
  /** How many subjects to sample in all. */
  readonly size: number;
  /** Whether to sample every case, whatever the optimum. Default: false. */
  readonly allCases?: boolean;
  /** `cch` if the score is known only in a pilot sample, drawn within the same strata. */
  readonly design?: "cch";
  /** The column that is 1 for the subjects of the pilot. */
  readonly sampled?: string;
  /** How each stratum's SD is found. `auto`, the default, is `influence` if there is a closed form, else `perturb`. */
  readonly ci?: "auto" | "influence" | "perturb";
  /** Changes nothing: a model is planned for as it is fitted to all the data. */
  readonly cv?: "none";
}

/** A cohort to simulate. Its markers y1 and y2 are standard normal, and z1 and z2 are 1 where they are above 0. */
export interface Scenario {
  /** The number of subjects. */
  readonly cohort: number;
  /** The hazard ratios for one unit of y1 and of y2. */
  readonly hr: readonly number[];
  /** The correlation of y1 and y2. Default: 0. */
  readonly correlation?: number;
  /** The earliest and the latest censoring time, between which censoring is uniform. */
  readonly censor: readonly number[];
  /** The hazard where y1 and y2 are 0, which is constant over time. Default: 0.1. */
  readonly rate?: number;
}

/** The plan of a simulation: a cohort, a design and an analysis. */
export interface SimulatePlan
  extends Scenario, SampleOptions, Omit<EstimandPlan, "competing">, Pick<Plan, "augment" | "cvRepeats" | "level"> {
  /** The number of cohorts. Default: 1000. */
  readonly runs?: number;
  /** The intervals whose coverage is found, as for `evaluate`. `none` is much the quickest. Default: `auto`. */
  readonly ci?: "auto" | "influence" | "perturb" | "none";
  /** The number of replicates in each run. Default: 100. */
  readonly replicates?: number;
  /** The number of folds. Default: `none`, unless `cvRepeats` is given. */
  readonly cv?: number | "none";
}
