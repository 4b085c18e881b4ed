import { LIMITS } from "@tdroc/core/internal";
import { fileError, type ReadOptions } from "./file-table.js";

/** What an analysis takes for each row, and for each of its values: the table's own, and a copy of the complete rows. */
const BYTES = { row: 150, value: 16 };

/** Refuses a table with so many `rows` of so many `columns` in use if it is past a limit, or will not fit in memory. */
export function checkRows(rows: number, columns: number, options: ReadOptions): void {
  const most = mostRows(columns, options);
  if (rows <= most) return;
  const fixed = mostRows(columns, {});
  const limit =
    most < fixed
      ? `the ${((options.memory ?? 0) / 1e9).toFixed(1)} GB of memory here hold ${most} at ${bytesPerRow(columns)} bytes each`
      : `the limit is ${most}${most < LIMITS.rows ? ` for ${columns} columns` : ""}`;
  throw fileError(options, `has too many rows: ${limit}. Split it, or take a random sample.`, "too-large");
}

/** The most rows that a table with so many `columns` in use may have. */
export function mostRows(columns: number, { memory = Infinity }: ReadOptions): number {
  return Math.floor(Math.min(LIMITS.rows, LIMITS.cells / columns, memory / bytesPerRow(columns)));
}

/** Refuses a table of `count` columns if that is past the limit. */
export function checkWidth(count: number, options: ReadOptions): void {
  if (count <= LIMITS.columns) return;
  const problem = `has ${count} columns, and the limit is ${LIMITS.columns}. Save only the columns in use.`;
  throw fileError(options, problem, "too-large");
}

function bytesPerRow(columns: number): number {
  return BYTES.row + BYTES.value * columns;
}
