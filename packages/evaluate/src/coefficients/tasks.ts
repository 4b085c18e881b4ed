import { lazy, type Table } from "@tdroc/core/internal";
import { replicateTask } from "@tdroc/resample";
import { isUndefinedResult, LostReplicates } from "../failures.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import { noticingPace, runJob, type JobData } from "../run.js";
import { replicateWeighting } from "../study/weighting.js";
import { prepareFitting, type Fitting } from "./fitting.js";
import { RunningMoments } from "./running-moments.js";
import { targetsOf, type Target } from "./targets.js";

interface CoefficientJob extends JobData {
  readonly kind: "coefficients";
  readonly table: Table;
  readonly plan: FitPlan;
  /** The indexes of the targets to resample. */
  readonly wanted: readonly number[];
}

/** For each wanted target, its values in one replicate, or why it has none. */
type Replicate = readonly (Float64Array | string)[];

/** The spread of the `wanted` targets over the replicates. A target that lost too many has none. */
export async function resampleTargets(
  fitting: Fitting,
  targets: readonly Target[],
  wanted: readonly number[],
  run: RunOptions,
) {
  const { plan, study, inference } = fitting;
  const moments = wanted.map((index) => new RunningMoments(targets[index].kind === "coef"));
  const lost = new LostReplicates(inference.replicates);
  // Sums are taken in the order of the replicates, so that threads cannot change their rounding.
  const waiting = new Map<number, Replicate>();
  let next = 0;
  const consume = (result: Replicate, index: number) => {
    waiting.set(index, result);
    for (let ready; (ready = waiting.get(next)); waiting.delete(next++)) {
      ready.forEach((values, k) => typeof values === "string" || moments[k].add(values));
      lost.add(
        next,
        ready.find((values) => typeof values === "string"),
      );
    }
  };
  if (wanted.length > 0) {
    const job: CoefficientJob = { kind: "coefficients", table: study.source, plan, wanted };
    await runJob(
      inference.replicates,
      coefficientTask(
        fitting,
        wanted.map((index) => targets[index]),
      ),
      consume,
      job,
      noticingPace(run),
    );
  }
  const kept = wanted.flatMap((index, k) =>
    lost.allowInterval(inference.replicates - moments[k].count) ? [[index, moments[k]] as const] : [],
  );
  return { moments: new Map(kept), warnings: lost.warnings(inference.resampling) };
}

/** The same task, made afresh in a worker. */
export async function coefficientJob({ table, plan, wanted }: CoefficientJob) {
  const fitting = await prepareFitting(table, plan);
  const targets = targetsOf(fitting);
  return coefficientTask(
    fitting,
    wanted.map((index) => targets[index]),
  );
}

function coefficientTask(
  { study, models, inference }: Fitting,
  targets: readonly Target[],
): (index: number) => Replicate {
  const weigh = replicateWeighting(study);
  return replicateTask(
    (multipliers, random) => {
      const weighting = lazy(() => weigh(multipliers, random));
      const fits = models.map((model) => lazy(() => model.fits(weighting())));
      return targets.map((target) => {
        try {
          return target.valuesOf(fits[models.indexOf(target.model)]());
        } catch (error) {
          if (isUndefinedResult(error, ["fit-failed", "bad-design"])) return error.message;
          throw error;
        }
      });
    },
    { kind: inference.resampling, size: study.whole.cohort.size, seed: inference.seed },
  );
}
