import type { Cell } from "@tdroc/core";
import Papa from "papaparse";

const ROWS_PER_CHUNK = 2000;
/** Text that a spreadsheet would run. A signed number is harmless, and has to stay a number. */
const FORMULA = /^(?!\s*[+-][.,]?\d[\d.,]*(e[+-]?\d+)?\s*$)(\s*[=+\-@]|[\t\r])/i;

/**
 * Rows as comma-separated text under a header. Numbers keep full precision, and missing values are empty. Text that a
 * spreadsheet would take for a formula gets an apostrophe in front.
 */
export function writeCsv(rows: Iterable<readonly Cell[]>, header: readonly string[]): string {
  return Array.from(csvChunks(rows, header)).join("");
}

/** The text of {@link writeCsv} in pieces of whole lines, for output too large for one string. */
export function* csvChunks(rows: Iterable<readonly Cell[]>, header: readonly string[]): Generator<string, void> {
  // A lone empty cell would make an empty line, which readers skip.
  const quotes = header.length === 1 && ((cell: Cell) => cell === "");
  const format = (batch: Cell[][]) => `${Papa.unparse(batch, { newline: "\n", escapeFormulae: FORMULA, quotes })}\n`;
  let batch: Cell[][] = [[...header]];
  for (const cells of rows) {
    if (batch.length === ROWS_PER_CHUNK) {
      yield format(batch);
      batch = [];
    }
    batch.push(cells.map((cell) => (cell == null || Number.isNaN(cell) ? "" : cell)));
  }
  yield format(batch);
}
