import { countThrough } from "@tdroc/core/internal";

/** A right-continuous step function of time that starts at 0, such as a cumulative baseline hazard. */
export interface Baseline {
  /** The times of the steps, ascending. */
  readonly times: ArrayLike<number>;
  /** The value from each of those times until the next. */
  readonly values: ArrayLike<number>;
  /** Set if straight lines join the values instead. A jump then has its time twice. */
  readonly between?: "linear";
}

/** The value at `horizon`: 0 before the first step, and flat after the last. */
export function baselineAt({ times, values, between }: Baseline, horizon: number): number {
  const steps = countThrough(times, horizon);
  if (steps === 0) return 0;
  if (!between || steps === times.length) return values[steps - 1];
  const share = Math.max(horizon - times[steps - 1], 0) / (times[steps] - times[steps - 1]);
  return values[steps - 1] + share * (values[steps] - values[steps - 1]);
}
