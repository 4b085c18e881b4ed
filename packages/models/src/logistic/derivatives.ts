import {
  cholesky,
  choleskySolve,
  combineColumns,
  crossProduct,
  lazy,
  standardise,
  type Link,
} from "@tdroc/core/internal";
import type { Censoring } from "@tdroc/survival";
import { deltaMethod, unitVectors } from "../delta-method.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Fit, FittedSubjects } from "../model.js";
import { outcomeAt } from "./outcome-at.js";

/** A time-specific GLM's estimates, the intercept first, and what they were fitted with. */
export interface LogisticEstimate {
  readonly coefficients: Float64Array;
  readonly link: Link;
  readonly horizon: number;
  /** The censoring curve of the same subjects. */
  censoring(): Censoring;
}

/**
 * The derivatives by each weight of the coefficients and risks. The equations Σ ω·z·(D − g) = 0 have the Jacobian
 * J = Σ ω·g′·zz′, so a subject moves c′β by (J⁻¹c)′z·(D − g) for each unit of ω, and also through the censoring curve.
 */
export function logisticDerivatives(
  subjects: FittedSubjects,
  { coefficients, link, horizon, censoring }: LogisticEstimate,
): Pick<Fit, "influence" | "pullback" | "riskVariances"> {
  const { weights } = subjects;
  const predictors = (covariates: Covariates) =>
    linearPredictor(covariates, coefficients.subarray(1)).map((score) => coefficients[0] + score);
  const slopeAt = (x: number) => link.slope(x, link.probability(x));
  const equations = lazy(() => {
    const { columns, means, scales } = standardise(subjects.covariates);
    const design = [new Float64Array(weights.length).fill(1), ...columns];
    const curve = censoring();
    const { successes, failures } = outcomeAt(subjects, horizon, curve);
    const fitted = predictors(subjects.covariates);
    const residuals = fitted.map((x, i) => successes[i] - (successes[i] + failures[i]) * link.probability(x));
    const factor = crossProduct(
      design,
      fitted.map((x, i) => (successes[i] + failures[i]) * slopeAt(x)),
    );
    cholesky(factor, design.length);
    return { design, means, scales, curve, residuals, factor };
  });
  /** The first parameter is the linear predictor at the means, which keeps a far-off intercept from cancelling. */
  const pull = (byParameters: Float64Array) => {
    const { design, scales, curve, residuals, factor } = equations();
    const direction = choleskySolve(
      factor,
      byParameters.map((value, j) => (j > 0 ? value / scales[j - 1] : value)),
    );
    const viaMasses = combineColumns(design, direction, new Float64Array(weights.length)).map(
      (value, i) => value * residuals[i],
    );
    const byWeights = viaMasses.map((value, i) => (weights[i] > 0 ? value / weights[i] : 0));
    curve.pullBack?.(viaMasses, horizon, byWeights);
    return byWeights;
  };
  return {
    influence: () => [
      pull(Float64Array.of(1, ...equations().means.map((mean) => -mean))),
      ...unitVectors(coefficients.length).slice(1).map(pull),
    ],
    ...deltaMethod((covariates) => {
      const { means } = equations();
      const byLevel = predictors(covariates).map(slopeAt);
      const byTerms = covariates.columns.map((column, j) => byLevel.map((slope, i) => slope * (column[i] - means[j])));
      return { slopes: [byLevel, ...byTerms], pull };
    }),
  };
}
