import { dot, type Standardised } from "@tdroc/core/internal";
import { quadraticForm } from "../delta-method.js";
import type { Covariates } from "../model.js";

/** A cumulative baseline hazard Λ at one horizon, and how it errs. Coefficients are those of the standardised terms. */
export interface BaselineError {
  readonly hazard: number;
  /** Its variance at fixed coefficients, and the covariance of that part with each coefficient. */
  readonly variance: number;
  readonly covariances?: ArrayLike<number>;
  /** How much it falls as each coefficient rises: the sum of its steps times the mean of the term in their sets. */
  readonly falls: ArrayLike<number>;
}

/** The variance of each risk 1 − exp(−Λe^η), by the delta method. `baselines` has one entry for each matching group. */
export function riskVariancesOf(
  { means, scales }: Standardised,
  { parameters, covariance }: { parameters: Float64Array; covariance: Float64Array },
  baselines: readonly BaselineError[],
  { columns, groups, size = columns[0].length }: Covariates,
): Float64Array {
  const [terms, slopes] = [new Float64Array(scales.length), new Float64Array(scales.length)];
  return new Float64Array(size).map((_, i) => {
    const { hazard, variance, covariances, falls } = baselines[baselines.length > 1 && groups ? groups[i] : 0];
    let own = variance;
    for (let j = 0; j < terms.length; j++) {
      terms[j] = (columns[j][i] - means[j]) / scales[j];
      slopes[j] = hazard * terms[j] - falls[j];
      if (covariances) own += 2 * covariances[j] * slopes[j];
    }
    const score = dot(parameters, terms);
    return Math.exp(2 * (score - hazard * Math.exp(score))) * Math.max(own + quadraticForm(covariance, slopes), 0);
  });
}
