import { TdrocError, type TwoPhase } from "@tdroc/core";
import type { FitContext } from "../model.js";

/** The usage error for a model that lacks the design, or the part of it, that it `needs`. */
export function needsDesign(model: string, needs: string): TdrocError {
  return new TdrocError("usage", `The ${model} model needs ${needs}. Without that, use cox.`);
}

/** The weight of each subject of the whole cohort in a fit. One whose sampling weight is 0 is absent from both. */
export function cohortWeightsOf(
  { cohort, sampled }: TwoPhase,
  weights: Float64Array,
  context?: FitContext,
): Float64Array {
  const cohortWeights = context?.cohortWeights?.slice() ?? new Float64Array(cohort.size).fill(1);
  for (let k = 0; k < sampled.length; k++) if (weights[k] === 0) cohortWeights[sampled[k]] = 0;
  return cohortWeights;
}

/** Where a search starts, for standardised columns: at the earlier fit if there is one, and otherwise at 0. */
export function startOf(context: FitContext | undefined, scales: Float64Array): Float64Array {
  return scales.map((scale, j) => scale * (context?.start?.coefficients[j] ?? 0));
}
