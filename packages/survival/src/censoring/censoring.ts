import { gather, lazy, type WeightedCohort } from "@tdroc/core/internal";

/**
 * G, each subject's chance of being under observation: uncensored and, with delayed entry, entered. Events come before
 * censorings at a tied time.
 */
export interface Censoring {
  /** The subjects from whom it was estimated. A fold or a sample uses the curve of more subjects than its own. */
  readonly source: WeightedCohort;
  /** G just before each subject's own exit, in the cohort's order. */
  readonly beforeExit: Float64Array;
  /**
   * How many subjects each stands for at `horizon`: 1/G(X−) after an event of any cause by then, 1/G(horizon−) if
   * followed beyond it or censored at it, and otherwise 0. The next call may overwrite the array.
   */
  readonly inverseAt: (horizon: number) => Float64Array;
  /** G at `horizon`, where all subjects share one curve. */
  readonly at?: (horizon: number) => number;
  /** G for the controls at `horizon`, where all subjects share one curve. */
  readonly ofControls?: (horizon: number) => number;
  /**
   * Adds to `into` an estimate's derivative by the weight of each subject of `source`, given its derivative by the log
   * of each entry of `inverseAt(horizon)`. It is absent if G rests on a fit that has no derivative.
   */
  readonly pullBack?: (viaMasses: Float64Array, horizon: number, into: Float64Array) => void;
  /** Where G is estimated within groups of the score: how many there are, and what called for them, if the data did. */
  readonly byScore?: { readonly groups: number; readonly trend?: Trend };
}

/** Evidence that observation depends on the score. */
export interface Trend {
  /** What depends on it. */
  readonly of: "censoring" | "entry";
  /** A standard normal statistic, which is positive if that happens more among high scores. */
  readonly z: number;
}

/** The same G, for the subjects at `positions`: a fold or a sample uses the curve of its whole cohort. */
export function subsetCensoring(whole: Censoring, positions: Int32Array): Censoring {
  const { pullBack } = whole;
  const inverse = lazy(() => new Float64Array(positions.length));
  const inWhole = lazy(() => new Float64Array(whole.beforeExit.length));
  return {
    ...whole,
    beforeExit: gather(whole.beforeExit, positions),
    inverseAt: (horizon) => gather(whole.inverseAt(horizon), positions, inverse()),
    pullBack:
      pullBack &&
      ((viaMasses, horizon, into) => {
        const spread = inWhole();
        for (let j = 0; j < positions.length; j++) spread[positions[j]] = viaMasses[j];
        pullBack(spread, horizon, into);
      }),
  };
}

/** Writes each subject's inverse probability of censoring weight at `horizon` to `into`: w × {@link Censoring.inverseAt}. */
export function censoringWeightsAt(
  { cohort, weights }: WeightedCohort,
  censoring: Censoring,
  horizon: number,
  into: Float64Array = new Float64Array(cohort.size),
): Float64Array {
  const inverse = censoring.inverseAt(horizon);
  for (let i = 0; i < into.length; i++) into[i] = weights[i] * inverse[i];
  return into;
}

/** `compute`, which is not run again while the horizon stays the same. */
export function atLastHorizon<Value>(compute: (horizon: number) => Value): (horizon: number) => Value {
  let last: { horizon: number; value: Value } | undefined;
  return (horizon) => (last = last?.horizon === horizon ? last : { horizon, value: compute(horizon) }).value;
}
