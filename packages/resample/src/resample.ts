import {
  badCell,
  checkChoice,
  checkCount,
  everyKey,
  refuseUnknown,
  LIMITS,
  numbersOf,
  TdrocError,
  toTable,
  type Warning,
} from "@tdroc/core/internal";
import { criticalValue, waldInterval, type IntervalScale } from "@tdroc/core/distributions";
import { bandCriticalValue } from "./bands.js";
import type { ReplicateKind } from "./replicate-task.js";
import { Replicates } from "./replicates.js";
import { runTasks, type TaskOptions } from "./run-tasks.js";
import { statisticTask, valuesOf, type Statistic, type StatisticJob } from "./statistic-task.js";
import type { Job } from "./threads.js";

/** How to resample. Give either `size` or `weights`. */
export interface ResampleOptions extends TaskOptions {
  /** The number of subjects, each of weight 1. */
  readonly size?: number;
  /** The subjects' own case weights. */
  readonly weights?: ArrayLike<number>;
  /** The kind of resampling. Default: `perturb`. */
  readonly kind?: ReplicateKind;
  /** The number of replicates. Default: 1000. */
  readonly replicates?: number;
  /** The same seed gives the same numbers, on any number of threads. Default: 1. */
  readonly seed?: number;
  /** The confidence level. Default: 0.95. */
  readonly level?: number;
  /** The scale on which intervals are symmetric: `logit` suits a probability, `log` a ratio. Default: `identity`. */
  readonly scale?: IntervalScale;
  /** Whether the intervals must hold for all the values at once. Default: false. */
  readonly bands?: boolean;
  /** For `threads`: a module whose default export makes the same statistic from the job's data. */
  readonly job?: Job;
}

/** One value of a statistic, and how sure it is. */
export interface ResampledValue {
  /** The value with the original weights. */
  readonly estimate: number;
  /** The standard deviation of the replicates. It is absent, with the limits, if over 10% of them were lost. */
  readonly se?: number;
  /** The lower confidence limit. */
  readonly lower?: number;
  /** The upper confidence limit. */
  readonly upper?: number;
  /** The number of replicates that failed to give this value. */
  readonly lost: number;
  /** The value in each replicate, or `NaN` where it was lost. */
  readonly replicates: Float64Array;
}

/** The result of {@link resample}. */
export interface Resampled {
  /** One for each number that the statistic returns, in order. */
  readonly rows: readonly ResampledValue[];
  /** The number of standard errors on each side of an estimate. */
  readonly critical: number;
  /** A warning if any replicates were lost. */
  readonly warnings: readonly Warning[];
}

const KEYS = /* @__PURE__ */ everyKey<ResampleOptions>()(
  "size",
  "weights",
  "kind",
  "replicates",
  "seed",
  "level",
  "scale",
  "bands",
  "job",
  "threads",
  "signal",
  "onProgress",
);

/**
 * Standard errors and confidence intervals for any function of case weights, by perturbation (Jin, Ying and Wei 2001)
 * or the bootstrap. Subjects must be independent, and `statistic` must estimate everything afresh from its weights.
 * @example (await resample((weights) => weightedMean(x, weights), { size: x.length })).rows[0].se
 */
export async function resample(statistic: Statistic, options: ResampleOptions): Promise<Resampled> {
  refuseUnknown(options, KEYS);
  const { kind = "perturb", replicates = 1000, seed = 1, level = 0.95, scale = "identity", bands } = options ?? {};
  const weights = checkWeights(options ?? {});
  checkCount("--replicates", replicates, 2, LIMITS.replicates);
  checkChoice("The scale", scale, ["identity", "logit", "log", "log-log"]);
  if (options.threads && !options.job) {
    throw new TdrocError("usage", "A function cannot be sent to other threads. Give a job too, or leave threads out.");
  }
  const pointwise = criticalValue(level);
  const plan = { kind, seed, size: weights.length, weights };
  const task = statisticTask(statistic, plan);
  const estimates = checkEstimates(valuesOf(statistic(weights.slice())));

  const drawn = new Replicates(estimates.length, replicates);
  const consume = (result: number[] | string, index: number) => {
    if (typeof result === "string") drawn.add(index, [], result);
    else if (result.length === estimates.length) drawn.add(index, result);
    else throw new TdrocError("usage", "The statistic must always be as long.");
  };
  const job: StatisticJob | undefined = options.job && { ...options.job, plan };
  await runTasks(replicates, task, consume, { ...options, job });

  const spreads = estimates.map((_, k) => drawn.spreadOf(k));
  const family = spreads.flatMap(({ sd, values }) => (sd === undefined ? [] : [values]));
  const critical = bands ? bandCriticalValue(family, level) : pointwise;
  const rows = spreads.map(({ sd, lost, values }, k) => ({
    estimate: estimates[k],
    ...(sd !== undefined && { se: sd, ...waldInterval(estimates[k], sd, critical, scale) }),
    lost,
    replicates: values,
  }));
  return { rows, critical, warnings: drawn.warnings(kind === "bootstrap" ? 'the kind "perturb"' : undefined) };
}

function checkWeights({ size, weights }: ResampleOptions): Float64Array {
  if ((size === undefined) === (weights === undefined)) {
    throw new TdrocError("usage", "Give either size, the number of subjects, or their weights.");
  }
  if (!weights) return new Float64Array(checkCount("size", size, 1, LIMITS.rows)).fill(1);
  const table = toTable({ weights });
  const numbers = numbersOf(table, "weights");
  const negative = numbers.findIndex((weight) => weight < 0);
  if (negative >= 0) throw badCell(table, "weights", negative, "A weight cannot be negative.");
  return numbers;
}

function checkEstimates(estimates: number[]): number[] {
  if (estimates.length === 0) throw new TdrocError("usage", "The statistic must return a number or a list of numbers.");
  const k = estimates.findIndex((value) => !Number.isFinite(value));
  if (k < 0) return estimates;
  throw new TdrocError("undefined-result", `Value ${k + 1} of the statistic is ${estimates[k]} on the original data.`);
}
