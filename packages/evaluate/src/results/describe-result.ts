import type { Result } from "./result.js";

/** A part that a column could play in an analysis. */
export type ColumnRole = "id" | "time" | "date" | "event" | "marker" | "risk" | "group";

/** What one column holds, in everybody or in one group. Nothing in it is weighted. */
export interface ColumnSummary {
  /** The column's name. */
  readonly name: string;
  /** The group, under `by`. */
  readonly group?: string;
  /** The kind of its values. A `binary` column has two, which may be numbers or words. */
  readonly kind: "number" | "binary" | "category" | "date" | "text" | "empty";
  /** The number of rows with a value. */
  readonly known: number;
  /** The number of rows without one. */
  readonly missing: number;
  /** The number of different values. */
  readonly distinct: number;
  /** For numbers: the least, the three quartiles and the greatest. */
  readonly quartiles?: readonly number[];
  /** Each value with its count, if there are few, or else a category's commonest. */
  readonly levels?: readonly { readonly value: string; readonly count: number }[];
  /** For a column that is mostly numbers, the first text that keeps it from being used as such. */
  readonly notNumber?: string;
  /** Whether the rows of one subject disagree in it, so that it is summarised over rows and not over subjects. */
  readonly isOfRows?: boolean;
  /** The parts that it could play, the likeliest first. */
  readonly couldBe: readonly ColumnRole[];
}

/** The outcome of `describe`. Without an outcome it has no rows. */
export interface DescribeResult extends Result {
  /** Each column in turn, and under `by` each group within it. */
  readonly columns: readonly ColumnSummary[];
}
