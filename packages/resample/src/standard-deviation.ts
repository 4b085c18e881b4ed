/** The spread of one quantity over its replicates. */
export interface Spread {
  /** The standard deviation, with divisor B − 1. `NaN` if fewer than two replicates are left. */
  readonly sd: number;
  /** The number of replicates that were left out. */
  readonly lost: number;
}

/** The standard deviation of replicates. One that is `NaN` or infinite is lost, and is left out. */
export function standardDeviation(values: Float64Array): Spread {
  const { sd, lost } = moments(values);
  return { sd, lost };
}

/** Mean and spread by Welford's (1962) recurrence, which gives exactly 0 for equal values. */
export function moments(values: Float64Array): Spread & { readonly mean: number } {
  let kept = 0;
  let mean = 0;
  let squares = 0;
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    const step = value - mean;
    mean += step / ++kept;
    squares += step * (value - mean);
  }
  return { mean, sd: kept > 1 ? Math.sqrt(squares / (kept - 1)) : NaN, lost: values.length - kept };
}
