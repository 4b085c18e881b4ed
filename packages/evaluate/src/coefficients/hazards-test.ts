import { hazardsTests } from "@tdroc/models";
import { isUndefinedResult } from "../failures.js";
import type { Row } from "../results/result.js";
import { modelCovariance, robustCovariance } from "./covariance.js";
import type { Fitting } from "./fitting.js";

/** The tests of proportional hazards of every model that has them. Their variance is of the coefficients' kind. */
export function hazardsTestRows(fitting: Fitting): Row[] {
  const { models, units } = fitting;
  return models.flatMap((model): Row[] => {
    if (!model.plan.model.testsHazards) return [];
    const [fit, row] = [model.original(), { measure: "ph-test", score: model.plan.label }];
    const isPlain = modelCovariance({ ...fitting, inference: { ...fitting.inference, ci: "auto" } }, model, fit);
    try {
      const tests = hazardsTests(
        { fit, terms: model.terms },
        isPlain ? undefined : (byWeight) => robustCovariance(units, byWeight),
      );
      return tests.map(({ term, statistic, degrees, p }) => ({
        ...row,
        term,
        estimate: statistic,
        degrees,
        p,
        test: "score",
      }));
    } catch (error) {
      if (!isUndefinedResult(error)) throw error;
      return [{ ...row, term: "all", estimate: null, reason: error.message }];
    }
  });
}
