import { gather } from "@tdroc/core/internal";
import type { Interval } from "@tdroc/core/distributions";
import { quantileOf, replicateTask, type Replicates } from "@tdroc/resample/internal";
import { isUndefinedResult } from "../failures.js";
import type { Inference } from "../plan/inference-plan.js";
import type { Weighting } from "../study/weighting.js";
import { subsamplesOf } from "./drawing.js";
import type { Dealing, Drawing, Estimand, Target } from "./estimand.js";
import type { SamplingError } from "./finding.js";
import { readerOf, type Sheet } from "./sheet.js";

/** The values of some targets in one replicate, and why the first that is lost was lost. */
export interface Replicate {
  readonly values: Float64Array;
  readonly reason?: string;
}

/** The task that gives one replicate of the targets at `indexes`. Predictions from a `dealing` are held fixed. */
export function replicatesOf(
  estimand: Estimand,
  inference: Inference,
  { parts }: Drawing,
  indexes: readonly number[],
  dealing?: Dealing,
) {
  const read = readerOf(estimand, { values: indexes });
  const positions = Int32Array.from(indexes);
  if (parts) {
    const [subsampleAt, test] = [subsamplesOf(estimand, inference, parts), estimand.units.original];
    return (index: number) =>
      replicateFrom(estimand, read({ training: dealing ?? test, test, subset: subsampleAt(index) }), positions);
  }
  return resampling(estimand, inference, (test) =>
    replicateFrom(estimand, read({ training: dealing ?? test, test }), positions),
  );
}

/** The task that draws one replicate's weights and hands them to `compute`. */
export function resampling(
  { units }: Estimand,
  { resampling: kind, seed }: Inference,
  compute: (weighting: Weighting) => Replicate,
): (index: number) => Replicate {
  return replicateTask(
    (multipliers, random) => {
      try {
        return compute(units.replicate(multipliers, random));
      } catch (error) {
        // Raking can fail under a replicate's weights, and then nothing can be measured.
        if (!isUndefinedResult(error, ["bad-design"])) throw error;
        return { values: new Float64Array(0), reason: error.message };
      }
    },
    { kind, size: units.count, seed },
  );
}

export function replicateFrom({ targets }: Estimand, { numbers, reasons }: Sheet, indexes: Int32Array): Replicate {
  const lost = reasons.size > 0 ? indexes.find((index) => reasons.has(index)) : undefined;
  const reason = lost === undefined ? undefined : `${reasons.get(lost)} (${targets[lost].fields.measure})`;
  return { values: gather(numbers, indexes), reason };
}

/** The errors of the targets at `indexes`, from their replicates. A target that lost too many has none. */
export function resampledErrors(
  targets: readonly Target[],
  indexes: readonly number[],
  replicates: Replicates,
  { ci, count, parts }: Drawing,
  estimates: ArrayLike<number>,
): Map<number, SamplingError> {
  const errors = indexes.flatMap((index, k) => {
    const { sd, values: drawn } = replicates.spreadOf(k);
    if (sd === undefined) return [];
    const isPercentile = targets[index].interval === "percentile";
    // A part strays from the whole √(parts − 1) times as far as that does from the truth; a best cutoff, the cube root.
    const scale = parts ? (parts - 1) ** (isPercentile ? -1 / 3 : -1 / 2) : 1;
    const values = parts ? drawn.map((value) => estimates[index] + scale * (value - estimates[index])) : drawn;
    const percentiles = (level: number): Interval => ({
      lower: quantileOf(values, (1 - level) / 2),
      upper: quantileOf(values, (1 + level) / 2),
    });
    const [degrees, limits] = [parts && count - count / parts, isPercentile ? percentiles : undefined];
    return [[index, { ci, variance: (scale * sd) ** 2, degrees, draws: values, limits }] as const];
  });
  return new Map(errors);
}
