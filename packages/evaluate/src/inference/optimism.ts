import type { Inference } from "../plan/inference-plan.js";
import type { Estimand } from "./estimand.js";
import { replicateFrom, resampling, type Replicate } from "./replicates.js";
import { readerOf } from "./sheet.js";

/**
 * The task that gives one bootstrap sample's optimism: its fit on itself, less its fit on the original data (Harrell,
 * Lee and Mark 1996). The mean is the bias of the apparent value, and the spread is the error that is left.
 */
export function optimismOf(
  estimand: Estimand,
  inference: Inference,
  indexes: readonly number[],
): (sample: number) => Replicate {
  const { original, canBootstrap } = estimand.units;
  const read = readerOf(estimand, { values: indexes });
  const positions = Int32Array.from(indexes);
  const kind = canBootstrap ? "bootstrap" : "perturb";
  return resampling(estimand, { ...inference, resampling: kind }, (training) => {
    const [own, tested] = [training, original].map((test) =>
      replicateFrom(estimand, read({ training, test }), positions),
    );
    return { values: own.values.map((value, k) => value - tested.values[k]), reason: own.reason ?? tested.reason };
  });
}
