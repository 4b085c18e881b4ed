import type { Study } from "../study/study.js";

/** How the analysed subjects came to be in the study, as far as a variance needs to know. */
export interface Sampling {
  /** `plain` subjects are independent and of weight 1, and `weighted` ones are independent. */
  readonly kind: "plain" | "weighted" | "dependent";
  /** The variance of an estimate, given its derivative by each subject's weight. */
  variance(derivatives: Float64Array): number;
}

export function samplingOf({ design, sample: { weights } }: Study, isWeighted: boolean): Sampling {
  if (design) return { kind: "dependent", variance: (derivatives) => design.variance?.(derivatives) ?? NaN };
  return {
    kind: isWeighted ? "weighted" : "plain",
    variance: (derivatives) => derivatives.reduce((total, value, i) => total + (value * weights[i]) ** 2, 0),
  };
}

/** The covariance matrix of several estimates, row-major, by Cov(a, b) = {Var(a + b) − Var a − Var b}/2. */
export function covarianceOf(sampling: Sampling, derivatives: readonly Float64Array[]): Float64Array {
  const count = derivatives.length;
  const own = derivatives.map((values) => sampling.variance(values));
  const covariance = new Float64Array(count * count);
  derivatives.forEach((values, k) => {
    covariance[k * count + k] = own[k];
    for (let l = 0; l < k; l++) {
      const ofSum = sampling.variance(values.map((value, i) => value + derivatives[l][i]));
      covariance[k * count + l] = covariance[l * count + k] = (ofSum - own[k] - own[l]) / 2;
    }
  });
  return covariance;
}
