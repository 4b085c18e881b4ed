import { combineColumns, TdrocError } from "@tdroc/core";
import type { Covariates } from "./model.js";

/** Each subject's β′y, on the columns as given, plus any offset. */
export function linearPredictor(covariates: Covariates, coefficients: ArrayLike<number>): Float64Array {
  const { columns, offset } = covariates;
  if (columns.length !== coefficients.length) {
    throw new TdrocError("usage", `The model has ${coefficients.length} terms, but was given ${columns.length}.`);
  }
  const scores = combineColumns(columns, coefficients, new Float64Array(subjectCount(covariates)));
  for (let i = 0; offset && i < scores.length; i++) scores[i] += offset[i];
  return scores;
}

/** The number of subjects that the covariates describe. */
export function subjectCount({ columns, size, offset, strata }: Covariates): number {
  return size ?? (columns[0] ?? offset ?? strata)?.length ?? 0;
}
