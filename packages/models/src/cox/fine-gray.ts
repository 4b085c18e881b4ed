import { CAUSE, standardise } from "@tdroc/core/internal";
import { FINE_1999 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Model } from "../model.js";
import { despiteOutliers } from "../outliers.js";
import { causesFitter } from "./causes.js";
import { prepareCause } from "./fit-cause.js";
import type { BuiltInModel } from "../kind.js";
import { COX_SAVING } from "./saved.js";

/**
 * Fits the proportional subdistribution hazards model of Fine and Gray (1999), in which a positive coefficient means a
 * higher cumulative incidence at all times. Censoring must be unrelated to the terms. Ties follow Breslow's rule.
 * @example fineGray({ time, event: status, cause: 1, covariates: { age, bili } }).risk({ age: [60], bili: [1.2] }, 365)
 */
export function fineGray(input: ModelInput): FittedModel {
  return fitModel(fineGrayModel(), input);
}

/** The model behind {@link fineGray}. Its variance is robust, and allows for the estimated censoring curve. */
export function fineGrayModel(): Model {
  return {
    name: "finegray",
    about: {
      label: "Fine–Gray model",
      sentence:
        "A proportional subdistribution hazards model was fitted, with Kaplan–Meier censoring weights and Breslow's rule for ties.",
      citations: [FINE_1999],
    },
    ratio: "subdistribution hazard ratio",
    takesEntry: true,
    needsFixedTerms: true,
    takesCompeting: true,
    takesOffset: true,
    testsHazards: true,
    isConvex: true,
    prepare: despiteOutliers(({ cohort, covariates }) => {
      const options = { offset: covariates.offset, isSubdistribution: true };
      return causesFitter(cohort, [prepareCause(cohort, standardise(covariates), CAUSE, "breslow", options)]);
    }),
  };
}

export const FINE_GRAY = { options: {}, saving: COX_SAVING, create: fineGrayModel } as const satisfies BuiltInModel;
