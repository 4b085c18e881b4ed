import type { Result, Row, Settings } from "./result.js";

/** One marker's `auc` at a horizon, or its `coef`: the log hazard ratio for one unit. The marker is the `score`. */
export interface ScreenRow extends Row {
  /** The marker. */
  readonly score: string;
  /** The number of subjects who have a value of it. */
  readonly n: number;
  /** Benjamini and Hochberg's adjusted p, among the rows of this measure and horizon. */
  readonly q?: number;
  /** The marker's SD, on a `coef` row. */
  readonly sd?: number;
  /** The hazard ratio for one unit of the marker. */
  readonly hazardRatio?: number;
  /** The hazard ratio for one SD. */
  readonly hazardRatioPerSd?: number;
}

/** The outcome of screening: for each marker in turn, its AUC at each horizon and then its coefficient. */
export interface ScreenResult extends Result<ScreenRow> {
  /** What was run. */
  readonly settings: Settings & {
    /** The number of markers. */
    readonly markers: number;
    /** For how many of them censoring was estimated within groups of their values. */
    readonly byScore: number;
    /** The terms beside each marker in its Cox model. */
    readonly adjust?: string;
  };
}
