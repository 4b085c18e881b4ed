import { lazy } from "@tdroc/core/internal";
import { expandTerms, type Covariates } from "@tdroc/models";
import { predictorPrediction, type Fits, type StudyModel } from "../scores/study-model.js";
import type { Study } from "../study/study.js";
import type { Fitting } from "./fitting.js";

/** A vector that a fit estimates: its coefficients, or the risks of all rows at a horizon. */
export interface Target {
  readonly kind: "coef" | "risk";
  readonly model: StudyModel;
  readonly horizon?: number;
  valuesOf(fits: Fits): Float64Array;
}

/** The coefficients of each model, and then its risks. */
export function targetsOf({ study, models, horizons }: Fitting): Target[] {
  return models.flatMap((model) => {
    const covariates = lazy(() => rowCovariates(study, model));
    const coefficients = (horizon?: number): Target => ({
      kind: "coef",
      model,
      horizon,
      valuesOf: (fits) => fits(horizon).coefficients,
    });
    const risks = (horizon: number): Target => ({
      kind: "risk",
      model,
      horizon,
      valuesOf: (fits) => predictorPrediction(model.plan.label, covariates(), fits, () => true).risk(horizon),
    });
    return [...(model.plan.model.timeSpecific ? horizons.map(coefficients) : [coefficients()]), ...horizons.map(risks)];
  });
}

/** The covariates in the order of the rows, with those of weight 0, who get a risk too. */
function rowCovariates({ measured, measuredOrder }: Study, model: StudyModel): Covariates {
  const groups = model.covariates.groups && new Int32Array(measured.rowCount);
  if (groups) model.covariates.groups?.forEach((group, j) => (groups[measuredOrder[j]] = group));
  return { ...expandTerms(model.terms, measured), size: measured.rowCount, groups };
}
