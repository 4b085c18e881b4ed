import { TdrocError } from "@tdroc/core";

/** The variance that an estimate would have if the whole cohort were measured, estimated from the sample. */
export function phaseOneVariance(weights: Float64Array, u: Float64Array, c?: Float64Array): number {
  if (u.length !== weights.length || (c && c.length !== weights.length)) {
    throw new TdrocError("usage", `Give one influence value for each of the ${weights.length} sampled subjects.`);
  }
  let total = 0;
  for (let k = 0; k < weights.length; k++) {
    const value = c ? u[k] + c[k] : u[k];
    total += weights[k] * value * value;
  }
  return total;
}
