import { Buffers, checkChoice, checkHorizon, INTERCEPT, prepareBinaryGlm } from "@tdroc/core/internal";
import { kaplanMeierCensoring } from "@tdroc/survival";
import { checkScope } from "../checks.js";
import { UNO_2007, ZHENG_2006 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Fitter, Model, ModelData } from "../model.js";
import { despiteOutliers } from "../outliers.js";
import { logisticDerivatives } from "./derivatives.js";
import { LINK_NAMES, LINKS, type LinkName } from "./links.js";
import { outcomeAt } from "./outcome-at.js";
import { LOGISTIC_SAVING, logisticPredictor } from "./predictor.js";
import type { BuiltInModel } from "../kind.js";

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
    takesOffset: true,
    isConvex: true,
    prepare: despiteOutliers((data) => {
      checkScope(model, data.cohort);
      return prepareLogistic(data, link);
    }),
  };
  return model;
}

export const LOGISTIC = {
  options: { link: { label: "Link", help: "the link of `logistic`", takes: LINK_NAMES, default: "logit" } },
  saving: LOGISTIC_SAVING,
  create: logisticModel,
} as const satisfies BuiltInModel;

function prepareLogistic({ cohort, covariates }: ModelData, link: LinkName): Fitter {
  const solve = prepareBinaryGlm(covariates, LINKS[link]);
  const terms = [INTERCEPT, ...covariates.names];
  const buffers = new Buffers();
  return (given, context = {}) => {
    // Derivatives are worked out on demand, by when the caller may have reused its array.
    const subjects = { cohort, covariates, weights: given.slice() };
    const horizon = checkHorizon(context.horizon);
    const curve = context.censoring?.();
    const outcome = outcomeAt(subjects, horizon, curve, buffers);
    const coefficients = solve({ ...outcome, offset: covariates.offset }, context.start?.coefficients);
    const parameters = { link, horizon };
    // The curve of a larger cohort moves with weights that these subjects do not have.
    const isOwnCurve = !curve || (curve.pullBack && curve.source.cohort === cohort);
    const censoring = () => curve ?? kaplanMeierCensoring(subjects);
    return {
      ...logisticPredictor(coefficients, parameters),
      ...(isOwnCurve && logisticDerivatives(subjects, { coefficients, link: LINKS[link], horizon, censoring })),
      coefficients,
      terms,
      save: () => parameters,
    };
  };
}
