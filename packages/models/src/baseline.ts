import { countThrough } from "@tdroc/core/internal";

/** A right-continuous step function of time that starts at 0, such as a cumulative baseline hazard. */
export interface Baseline {
  /** The times of the steps, ascending. */
  readonly times: ArrayLike<number>;
  /** The value from each of those times until the next. */
  readonly values: ArrayLike<number>;
}

/** The value at `horizon`: 0 before the first step, and flat after the last. */
export function baselineAt({ times, values }: Baseline, horizon: number): number {
  const steps = countThrough(times, horizon);
  return steps > 0 ? values[steps - 1] : 0;
}
