import { Buffers, checkChoice, checkHorizon, INTERCEPT, prepareBinaryGlm } from "@tdroc/core/internal";
import { checkScope } from "../checks.js";
import { UNO_2007, ZHENG_2006 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Model } from "../model.js";
import { LINK_NAMES, LINKS, type LinkName } from "./links.js";
import { outcomeAt } from "./outcome-at.js";
import { logisticPredictor } from "./predictor.js";

/** The options of the time-specific GLM. */
export interface LogisticOptions {
  /** The link between the risk and the linear predictor. Default: "logit". */
  readonly link?: LinkName;
}

/**
 * Regresses having the event by `horizon` on the covariates, weighting by the inverse probability of censoring (Zheng,
 * Cai and Feng 2006; Uno et al. 2007). It assumes nothing of other times, but that censoring is unrelated to all else.
 * @example timeSpecificGlm({ time, event, covariates: { age, bili }, horizon: 1826 }).coefficients
 */
export function timeSpecificGlm(input: ModelInput & LogisticOptions & { readonly horizon: number }): FittedModel {
  return fitModel(logisticModel(input), input, ["link"]);
}

/** The model behind {@link timeSpecificGlm}. Its first coefficient is the intercept, which the score leaves out. */
export function logisticModel({ link = "logit" }: LogisticOptions = {}): Model {
  checkChoice("--link", link, LINK_NAMES);
  const model: Model = {
    name: "logistic",
    about: {
      label: `time-specific ${link === "logit" ? "logistic" : link} model`,
      sentence: `A binary regression with the ${link} link was fitted at each horizon, with inverse probability of censoring weights.`,
      citations: [ZHENG_2006, UNO_2007],
    },
    readsCensoring: true,
    ratio: { logit: "odds ratio", cloglog: "cumulative hazard ratio", probit: undefined }[link],
    takesCompeting: true,
    timeSpecific: true,
    prepare({ cohort, covariates }) {
      checkScope(model, cohort);
      const solve = prepareBinaryGlm(covariates, LINKS[link]);
      const terms = [INTERCEPT, ...covariates.names];
      const buffers = new Buffers();
      return (weights, context = {}) => {
        const horizon = checkHorizon(context.horizon);
        const outcome = outcomeAt({ cohort, weights }, horizon, context.censoring?.(), buffers);
        const coefficients = solve(outcome, context.start?.coefficients);
        const parameters = { link, horizon };
        return { ...logisticPredictor(coefficients, parameters), coefficients, terms, save: () => parameters };
      };
    },
  };
  return model;
}
