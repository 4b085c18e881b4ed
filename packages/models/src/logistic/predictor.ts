import { TdrocError, timeTolerance } from "@tdroc/core/internal";
import * as v from "valibot";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Predictor, SavedFit, Saving } from "../model.js";
import { checkSaved, finiteSchema } from "../saved/schema.js";
import { LINK_NAMES, LINKS, type LinkName } from "./links.js";

/** Scores and risks from the coefficients of a time-specific GLM, the intercept first. */
export function logisticPredictor(coefficients: Float64Array, fitted: { link: LinkName; horizon: number }): Predictor {
  const { probability } = LINKS[fitted.link];
  const score = (covariates: Covariates) => linearPredictor(covariates, coefficients.subarray(1));
  return {
    score,
    risk(covariates, horizon) {
      if (Math.abs(horizon - fitted.horizon) > timeTolerance([fitted.horizon])) {
        throw new TdrocError(
          "usage",
          `This logistic model was fitted at time ${fitted.horizon}, so it has no risk at ${horizon}. Fit it at that time.`,
        );
      }
      return score(covariates).map((value) => probability(coefficients[0] + value));
    },
  };
}

/** How a time-specific GLM is restored, at one horizon. It holds nothing but coefficients, so it is shared as it is. */
export const LOGISTIC_SAVING: Saving = { restore: restoreLogistic };

function restoreLogistic({ coefficients, parameters }: SavedFit): Predictor {
  const schema = v.strictObject({ link: v.picklist(LINK_NAMES), horizon: finiteSchema() });
  return logisticPredictor(coefficients, checkSaved(schema, parameters));
}
