import type { DescribeResult } from "./describe-result.js";
import { tidySheet, type CellSheet } from "./sheet.js";

const QUARTILES = ["minimum", "lower-quartile", "median", "upper-quartile", "maximum"];

/** The rows of `describe`, and then a row for each number that summarises a column. */
export function describeSheet({ rows, columns }: DescribeResult): CellSheet {
  const summaries = columns.flatMap(({ name: term, group, known, missing, distinct, quartiles = [], levels = [] }) => [
    ...Object.entries({ known, missing, distinct }).map(([measure, estimate]) => ({ measure, group, term, estimate })),
    ...quartiles.map((estimate, k) => ({ measure: QUARTILES[k], group, term, estimate })),
    ...levels.map(({ value, count }) => ({ measure: "count", group, term, value, estimate: count })),
  ]);
  return tidySheet([...rows, ...summaries]);
}
