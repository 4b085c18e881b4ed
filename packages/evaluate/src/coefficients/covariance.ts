import { robustCovariance, type Fit } from "@tdroc/models";
import type { IntervalKind } from "../result.js";
import type { StudyModel } from "../scores/study-model.js";
import { usage } from "../usage.js";
import type { Fitting } from "./fitting.js";

/** The covariance of a fit's coefficients, row-major, and what gave it. */
export interface Covariance {
  readonly ci: IntervalKind;
  readonly matrix: Float64Array;
}

/** The covariance that `--ci` asks for, unless that takes resampling. */
export function closedFormCovariance({ plan, study, inference }: Fitting, { plan: score }: StudyModel, fit: Fit) {
  const { ci } = inference;
  if (ci !== "auto" && ci !== "influence") return undefined;
  const { design, sample } = study;
  const ownVariance = (): Covariance | undefined => fit.variance && { ci: "model", matrix: fit.variance() };
  const robust = (): Covariance | undefined => {
    const matrix = design
      ? designCovariance(fit, design.variance?.bind(design))
      : robustCovariance(fit, sample.weights);
    return matrix && { ci: "influence", matrix };
  };
  const trustsModel = design ? design.variance && score.model.knowsDesign : ci === "auto" && plan.weights === undefined;
  const covariance = (trustsModel && ownVariance()) || robust();
  if (covariance || ci === "auto") return covariance;
  throw usage(`--ci influence has no closed form for ${score.label} here. Use --ci auto or --ci perturb.`);
}

/** A design gives the variance of one combination at a time, and Cov(a, b) is (Var(a + b) − Var a − Var b)/2. */
function designCovariance(fit: Fit, variance?: (influence: Float64Array) => number): Float64Array | undefined {
  const influence = variance && fit.influence?.();
  if (!variance || !influence) return undefined;
  const size = influence.length;
  const own = influence.map((column) => variance(column));
  const matrix = new Float64Array(size * size);
  influence.forEach((column, j) => {
    matrix[j * size + j] = own[j];
    for (let k = 0; k < j; k++) {
      const ofSum = variance(column.map((value, i) => value + influence[k][i]));
      matrix[j * size + k] = matrix[k * size + j] = (ofSum - own[j] - own[k]) / 2;
    }
  });
  return matrix;
}
