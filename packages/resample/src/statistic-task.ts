import { isTdrocError } from "@tdroc/core";
import { replicateTask, type ReplicateOptions } from "./replicate-task.js";
import type { Job } from "./threads.js";

/**
 * Computes one number or several from case weights, which it must not keep. It marks an undefined value with `NaN`,
 * or all of them by throwing a `TdrocError`.
 */
export type Statistic = (weights: Float64Array) => number | ArrayLike<number>;

/** The multipliers to draw, and the weights that they multiply. */
export interface StatisticPlan extends ReplicateOptions {
  readonly weights: Float64Array;
}

/** A job whose module makes a {@link Statistic}, which the worker turns into the task. */
export interface StatisticJob extends Job {
  readonly plan: StatisticPlan;
}

/** Makes the task that gives a replicate's values, or the reason why it failed. */
export function statisticTask(statistic: Statistic, plan: StatisticPlan): (index: number) => number[] | string {
  const { weights } = plan;
  return replicateTask((multipliers) => {
    for (let i = 0; i < weights.length; i++) multipliers[i] *= weights[i];
    try {
      return valuesOf(statistic(multipliers));
    } catch (error) {
      if (isTdrocError(error) && error.code !== "usage") return error.message;
      throw error;
    }
  }, plan);
}

/** What a statistic returned, as a list of its own. */
export function valuesOf(result: number | ArrayLike<number>): number[] {
  return typeof result === "number" ? [result] : Array.from(result ?? [], (value) => value ?? NaN);
}
