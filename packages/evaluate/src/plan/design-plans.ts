import type { SCENARIO } from "./options/planning.js";
import type { PlanOf } from "./options/table.js";

/** The plan of a table of sampling probabilities and weights. */
export type WeightsPlan = PlanOf<"design weights">;

/** The plan of a draw from a cohort. */
export type SamplePlan = PlanOf<"design sample">;

/** The plan of an allocation: one score and one measure, which may also be `coef@term=NAME`. */
export type AllocatePlan = PlanOf<"design allocate">;

/** The plan of a simulation: a cohort, a design and an analysis. */
export type SimulatePlan = PlanOf<"design simulate">;

/** A cohort to simulate. Its markers y1 and y2 are standard normal, and z1 and z2 are 1 where they are above 0. */
export type Scenario = Pick<SimulatePlan, Exclude<keyof typeof SCENARIO, "runs">>;
