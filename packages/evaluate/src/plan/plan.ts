import type { JobThreads } from "../run.js";
import type { DESIGN } from "./options/design.js";
import type { MODELS } from "./options/models.js";
import type { SELECTION } from "./options/selection.js";
import type { PlanOf } from "./options/table.js";
import type { SavedScore } from "./score.js";

export type * from "./score.js";

/** What to evaluate, and how. Its keys are the [options of the command](/cli#options), in camel case. */
export type Plan = PlanOf<"evaluate">;

/** A kind of curve. */
export type CurveKind = NonNullable<Plan["curves"]>[number];

/** The plan of a table of survival, cumulative hazard and cumulative incidence. */
export type SurvivalPlan = PlanOf<"survival">;

/** The plan of a description of a table, which needs no outcome. */
export type DescribePlan = PlanOf<"describe">;

/** The plan of a table of coefficients. */
export type FitPlan = PlanOf<"fit">;

/** The plan of a screen of many markers. */
export type ScreenPlan = PlanOf<"screen">;

/** The plan of predictions from a saved model. */
export type PredictPlan = Omit<PlanOf<"predict">, "scores"> & SavedScore;

/** Which rows are analysed, and what happened to them. */
export type StudyPlan = Omit<PlanOf<"design weights">, "design"> &
  Pick<Plan, "design" | "weights" | "completeRows" | "cluster">;

/** How a sample was drawn from the cohort. */
export type DesignPlan = Pick<Plan, keyof typeof DESIGN & keyof Plan>;

/** The options of the models. */
export type ModelPlan = Pick<Plan, (keyof typeof MODELS & keyof Plan) | "censoring" | keyof typeof SELECTION>;

/** How the intervals are made. */
export type InferencePlan = Pick<Plan, "ci" | "replicates" | "seed" | "level">;

/** How a long job is run. None of this changes a number. */
export interface RunOptions {
  /** Worker threads, from `workerThreads` in `@tdroc/evaluate/node`. Default: the calling thread alone. */
  readonly threads?: JobThreads;
  /** Stops the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told how many of the folds and replicates are done. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Told up front, before the slow part, that a job will be long and what would be quicker. */
  readonly onNotice?: (message: string) => void;
}
