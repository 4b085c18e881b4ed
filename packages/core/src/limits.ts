/** The largest job that tdroc takes on. Past one of these it refuses, rather than run out of memory. */
export const LIMITS = {
  /** Rows of a table. */
  rows: 50_000_000,
  /** Columns of a file. */
  columns: 100_000,
  /** Levels of a category in a formula, or groups of `--by`. */
  categories: 1_000,
  /** Coefficients of a model. */
  terms: 1_000,
  /** Horizons of one analysis. */
  horizons: 10_000,
  /** Resampling replicates, or simulated cohorts. */
  replicates: 100_000,
} as const;
