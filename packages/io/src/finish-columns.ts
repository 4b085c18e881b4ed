import { isTdrocError, placeOf, type Column, type Table, type Warning } from "@tdroc/core/internal";
import type { ColumnReader } from "./column-reader.js";
import type { DecimalHints } from "./decimal-mark.js";
import type { ReadOptions } from "./file-table.js";

/** A column whose cells have all been read. */
export interface ReadColumn {
  readonly name: string;
  readonly reader: ColumnReader;
  readonly numbers: Float64Array;
}

/** Settles each column's decimal mark in the light of all the others, and joins its text to its numbers. */
export function finishColumns(read: readonly ReadColumn[], rows: Table, hints: DecimalHints, options: ReadOptions) {
  const marks = new Set([...hints.marks, ...read.flatMap(({ reader }) => reader.evidence.marks())]);
  const context = { ...hints, marks, stated: options.decimal, placeOf: (row: number) => placeOf(rows, row) };
  const columns: [string, Column][] = [];
  const warnings: Warning[] = [];
  const skipped: [string, Error][] = [];
  for (const { name, reader, numbers } of read) {
    try {
      const finished = reader.finish(name, numbers, rows, context, options);
      columns.push([name, finished.column]);
      warnings.push(...finished.warnings);
    } catch (error) {
      // Until the columns in use are known, one that cannot be read must not block the others.
      if (options.columns || !isTdrocError(error)) throw error;
      skipped.push([name, error]);
      warnings.push({ code: "column-skipped", message: `${error.message} The column was left out.` });
    }
  }
  return {
    columns: Object.fromEntries(columns),
    warnings,
    ...(skipped.length > 0 && { skipped: Object.fromEntries(skipped) }),
  };
}
