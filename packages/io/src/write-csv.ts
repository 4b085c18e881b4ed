import { isMissing, type Cell } from "@tdroc/core/internal";
import Papa from "papaparse";

const ROWS_PER_CHUNK = 2000;
/** Text that a spreadsheet would run. A signed number is harmless, and has to stay a number. */
const FORMULA = /^(?!\s*[+-][.,]?\d[\d.,]*(e[+-]?\d+)?\s*$)(\s*[=+\-@]|[\t\r])/i;
/** Numbers and most words, which need neither quotes nor an apostrophe, and so can skip the slow general writer. */
const PLAIN = /^(?:-\d[\d.]*|[^\s",=+\-@][^",\r\n\ufeff]*(?<! )|)$/;

/**
 * Rows as comma-separated text under a header. Numbers keep full precision, and missing values are empty. Text that a
 * spreadsheet would take for a formula gets an apostrophe in front.
 */
export function writeCsv(rows: Iterable<readonly Cell[]>, header: readonly string[]): string {
  return Array.from(csvChunks(rows, header)).join("");
}

/** The text of {@link writeCsv} in pieces of whole lines, for output too large for one string. */
export function* csvChunks(rows: Iterable<readonly Cell[]>, header: readonly string[]): Generator<string, void> {
  let chunk = lineOf(header);
  let count = 1;
  for (const cells of rows) {
    if (count++ % ROWS_PER_CHUNK === 0) {
      yield chunk;
      chunk = "";
    }
    chunk += lineOf(cells);
  }
  yield chunk;
}

function lineOf(cells: readonly Cell[]): string {
  // A lone empty cell would make an empty line, which readers skip.
  return `${cells.map(textOf).join(",") || '""'}\n`;
}

function textOf(cell: Cell): string {
  if (typeof cell !== "string") return isMissing(cell) ? "" : String(cell);
  return PLAIN.test(cell) ? cell : Papa.unparse([[cell]], { escapeFormulae: FORMULA });
}
