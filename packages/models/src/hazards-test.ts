import { chiSquareTail } from "@tdroc/core/distributions";
import { crossProduct, TdrocError } from "@tdroc/core/internal";
import type { FittedModel } from "./fit-model.js";
import { columnsByTerm } from "./formula/terms.js";
import type { CovarianceRule } from "./model.js";
import { waldStatistic } from "./nested-test.js";

/** A test that the hazard ratios of a term stay the same over time. */
export interface HazardsTest {
  /** The term as the formula has it, or "all". */
  readonly term: string;
  /** The chi-square statistic. */
  readonly statistic: number;
  /** Its degrees of freedom: the number of the term's coefficients. */
  readonly degrees: number;
  /** The p-value. */
  readonly p: number;
}

/**
 * Tests proportional hazards for each term and for all together, by the score for a trend in the coefficients against
 * 1 − KM(t) (Grambsch and Therneau 1994). With weights, and for a Fine–Gray model, its variance is robust.
 * @example hazardsTests(cox({ time, event, covariates: { age, bili } }))
 */
export function hazardsTests(
  { fit, terms, subjects }: Pick<FittedModel, "fit" | "terms" | "subjects">,
  covarianceOf?: CovarianceRule,
): HazardsTest[] {
  if (!fit.timeTrend || fit.coefficients.length === 0) {
    throw new TdrocError(
      "undefined-result",
      "Only a Cox or Fine–Gray model with coefficients that were not selected has this test.",
    );
  }
  const { scores, variance, influence } = fit.timeTrend();
  const weights = subjects?.weights ?? new Float64Array(influence[0].length).fill(1);
  const isPlain = fit.variance && weights.every((weight) => weight === 1);
  const covariance =
    covarianceOf?.(influence) ??
    (isPlain
      ? variance
      : crossProduct(
          influence,
          weights.map((weight) => weight * weight),
        ));
  const names = fit.terms ?? terms.names;
  const each = fit.terms?.map((term, j) => ({ term, columns: [j] })) ?? columnsByTerm(terms);
  return [...each, { term: "all", columns: [...names.keys()] }].map(({ term, columns }) => {
    const statistic = waldStatistic({ terms: names, coefficients: scores }, covariance, columns);
    return { term, statistic, degrees: columns.length, p: chiSquareTail(statistic, columns.length) };
  });
}
