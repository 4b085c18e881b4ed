import { lazy } from "@tdroc/core/internal";
import type { Design } from "@tdroc/designs";
import { robustCovariance, type Fit } from "@tdroc/models/internal";
import type { IntervalKind } from "../results/result.js";
import type { StudyModel } from "../scores/study-model.js";
import { usage } from "../plan/usage.js";
import type { Fitting } from "./fitting.js";

/** The covariances of a vector of estimates, each worked out when it is asked for, and what gives them. */
export interface Covariance {
  readonly ci: IntervalKind;
  between(j: number, k: number): number;
}

/** The covariance that `--ci` asks for, unless that takes resampling. */
export function closedFormCovariance(
  { plan, study, inference }: Fitting,
  { plan: score }: StudyModel,
  fit: Fit,
): Covariance | undefined {
  const { ci } = inference;
  if (ci !== "auto" && ci !== "influence") return undefined;
  const { design, sample } = study;
  const ofMatrix = (kind: IntervalKind, compute: () => Float64Array | undefined): Covariance => {
    const matrix = lazy(compute);
    return { ci: kind, between: (j, k) => matrix()?.[j * fit.coefficients.length + k] ?? NaN };
  };
  const trustsModel = design ? design.variance && score.model.knowsDesign : ci === "auto" && plan.weights === undefined;
  if (trustsModel && fit.variance) return ofMatrix("model", () => fit.variance?.());
  if (fit.influence && !design) return ofMatrix("influence", () => robustCovariance(fit, sample.weights));
  if (fit.influence && design?.variance) return designCovariance(fit, design);
  if (ci === "auto") return undefined;
  throw usage(`--ci influence has no closed form for ${score.label} here. Use --ci auto or --ci perturb.`);
}

/** A design gives the variance of one combination at a time, and Cov(a, b) is (Var(a + b) − Var a − Var b)/2. */
function designCovariance(fit: Fit, design: Design): Covariance {
  const influence = lazy(() => fit.influence?.() ?? []);
  const varianceOf = (values: Float64Array) => design.variance?.(values) ?? NaN;
  const own = lazy(() => influence().map(varianceOf));
  return {
    ci: "influence",
    between(j, k) {
      if (j === k) return own()[j];
      const [a, b] = [influence()[j], influence()[k]];
      return (varianceOf(a.map((value, i) => value + b[i])) - own()[j] - own()[k]) / 2;
    },
  };
}
