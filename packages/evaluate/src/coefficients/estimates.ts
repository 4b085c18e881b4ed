import type { Warning } from "@tdroc/core";
import { isUndefinedResult } from "../failures.js";
import type { RunOptions } from "../plan/plan.js";
import { closedFormCovariance, type Covariance } from "./covariance.js";
import type { Fitting } from "./fitting.js";
import { targetsOf, type Target } from "./targets.js";
import { resampleTargets } from "./tasks.js";

/** A target with its values, or with the reason why it has none. */
export interface Estimated extends Target {
  readonly values?: Float64Array;
  readonly reason?: string;
  /** For coefficients their covariance, and for risks only the variances. */
  readonly covariance?: Covariance;
}

/** Fits the models, with the covariances of the targets that `needsSpread` picks. */
export async function estimateTargets(
  fitting: Fitting,
  run: RunOptions,
  needsSpread: (target: Target) => boolean = () => true,
): Promise<{ estimates: Estimated[]; isResampled: boolean; warnings: Warning[] }> {
  const { ci, resampling } = fitting.inference;
  const targets = targetsOf(fitting);
  const found = targets.map((target): Estimated => {
    const { model, kind, horizon } = target;
    try {
      const values = target.valuesOf(model.original);
      const isWanted = kind === "coef" && needsSpread(target);
      return {
        ...target,
        values,
        covariance: isWanted ? closedFormCovariance(fitting, model, model.original(horizon)) : undefined,
      };
    } catch (error) {
      if (!isUndefinedResult(error)) throw error;
      return { ...target, reason: error.message };
    }
  });
  const hasClosedForm = ({ model }: Target) => found.some((other) => other.model === model && other.covariance);
  const wanted = [...found.keys()].filter(
    (k) => ci !== "none" && found[k].values && needsSpread(found[k]) && !hasClosedForm(found[k]),
  );
  const { moments, warnings } = await resampleTargets(fitting, targets, wanted, run);
  const estimates = found.map((estimated, index): Estimated => {
    const own = moments.get(index);
    return own ? { ...estimated, covariance: { ci: resampling, between: (j, k) => own.between(j, k) } } : estimated;
  });
  return { estimates, isResampled: wanted.length > 0, warnings };
}
