import {
  CAUSE,
  checkColumns,
  cholesky,
  choleskySolve,
  crossProduct,
  dotColumns,
  sum,
  TdrocError,
} from "@tdroc/core/internal";

/** What the solvers of the accelerated failure time model read. */
export interface AftSample {
  /** The names of the columns. */
  readonly names: readonly string[];
  /** The standardised columns. */
  readonly columns: readonly Float64Array[];
  /** A column of ones, and then those. */
  readonly design: readonly Float64Array[];
  /** The log of each follow-up time. */
  readonly logTime: Float64Array;
  /** Each subject's weight. They sum to 1. */
  readonly weights: Float64Array;
  /** The same for events, and 0 for the censored. */
  readonly eventWeights: Float64Array;
}

/** A term counts as fixed among the events if the earlier terms leave it less than this variance there. */
const LEAST_VARIANCE = 1e-10;

/** Adds the weights to the rest of a sample, and refuses a term whose effect the events do not pin down. */
export function weighSample(
  unweighted: Omit<AftSample, "weights" | "eventWeights">,
  status: Uint8Array,
  caseWeights: Float64Array,
): AftSample {
  const { names, design } = unweighted;
  const total = sum(caseWeights);
  const weights = new Float64Array(status.length);
  const eventWeights = new Float64Array(status.length);
  for (let i = 0; i < status.length; i++) {
    weights[i] = caseWeights[i] / total;
    eventWeights[i] = weights[i] * +(status[i] === CAUSE);
  }
  checkColumns(unweighted, weights);
  const floors = Array<number>(design.length).fill(LEAST_VARIANCE * sum(eventWeights));
  const fixed = cholesky(crossProduct(design, eventWeights), design.length, floors);
  if (fixed < 0) return { ...unweighted, weights, eventWeights };
  throw new TdrocError(
    "fit-failed",
    `The coefficient of "${names[fixed - 1]}" may be infinite: among the events it has one value, or follows from the ` +
      "terms before it, as for a category without events. Leave it out, or merge its rare categories.",
  );
}

/** Makes the function that gives the slopes of a response, by weighted least squares with a constant. */
export function leastSquares({ design, weights }: AftSample): (response: Float64Array) => Float64Array {
  const factor = crossProduct(design, weights);
  cholesky(factor, design.length);
  const weighted = new Float64Array(weights.length);
  return (response) => {
    for (let i = 0; i < weighted.length; i++) weighted[i] = weights[i] * response[i];
    return choleskySolve(factor, dotColumns(design, weighted)).slice(1);
  };
}
