import { TdrocError, type TwoPhase } from "@tdroc/core";
import type { FitContext } from "../model.js";

/** The usage error for a model that lacks the design, or the part of it, that it `needs`. */
export function needsDesign(model: string, needs: string): TdrocError {
  return new TdrocError("usage", `The ${model} model needs ${needs}. Without that, use cox.`);
}

/** The usage error for whatever needs more than matched sets without their cohort. */
export function needsCohort(): TdrocError {
  return new TdrocError(
    "usage",
    "Matched sets alone give only hazard ratios, by fit --model clogit:TERMS. Risks, accuracy and other models need " +
      "the cohort: give everybody's follow-up as the file, and add --sets with this one and --set-case.",
  );
}

/**
 * The weight of each subject of the whole cohort in a fit, apart from any weight for its sampling. One whose sampling
 * weight is 0 is absent from both.
 */
export function cohortWeightsOf(
  { cohort, sampled, represents }: TwoPhase,
  weights: Float64Array,
  context?: FitContext,
): Float64Array {
  if (represents) return weights.map((weight, k) => weight / represents[k]);
  const cohortWeights = context?.cohortWeights?.slice() ?? new Float64Array(cohort.size).fill(1);
  for (let k = 0; k < sampled.length; k++) if (weights[k] === 0) cohortWeights[sampled[k]] = 0;
  return cohortWeights;
}

/** Where a search starts, for standardised columns: at the earlier fit if there is one, and otherwise at 0. */
export function startOf(context: FitContext | undefined, scales: Float64Array): Float64Array {
  return scales.map((scale, j) => scale * (context?.start?.coefficients[j] ?? 0));
}
