import { dotColumns } from "@tdroc/core/internal";
import type { Covariates, Fit } from "./model.js";

/** How risks at one horizon depend on a few parameters, and those on the weights of the fit. */
export interface LinearRisk {
  /** For each parameter, the derivative by it of every subject's risk. */
  readonly slopes: Float64Array[];
  /** Turns a number's derivatives by the parameters into those by the weight of each subject who was fitted. */
  pull(byParameters: Float64Array): Float64Array;
}

/** The derivatives of a model whose risks at a horizon depend on a few parameters. */
export function deltaMethod(
  linearise: (covariates: Covariates, horizon: number) => LinearRisk,
): Required<Pick<Fit, "pullback" | "riskVariances">> {
  return {
    pullback(covariates, horizon, byRisk) {
      const { slopes, pull } = linearise(covariates, horizon);
      return pull(dotColumns(slopes, byRisk));
    },
    riskVariances(covariates, horizon, covarianceOf) {
      const { slopes, pull } = linearise(covariates, horizon);
      const covariance = covarianceOf(unitVectors(slopes.length).map(pull));
      const gradient = new Float64Array(slopes.length);
      return slopes[0].map((_, i) => {
        for (let j = 0; j < gradient.length; j++) gradient[j] = slopes[j][i];
        return quadraticForm(covariance, gradient);
      });
    },
  };
}

/** The rows of the identity matrix. */
export function unitVectors(size: number): Float64Array[] {
  return Array.from({ length: size }, (_, j) => new Float64Array(size).fill(1, j, j + 1));
}

/** x′Vx for a row-major covariance V, kept from falling below 0 by rounding. */
export function quadraticForm(covariance: Float64Array, x: Float64Array): number {
  let total = 0;
  for (let j = 0; j < x.length; j++) {
    let row = (covariance[j * x.length + j] * x[j]) / 2;
    for (let k = 0; k < j; k++) row += covariance[j * x.length + k] * x[k];
    total += row * x[j];
  }
  return Math.max(2 * total, 0);
}
