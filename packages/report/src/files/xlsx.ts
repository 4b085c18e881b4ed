import { TdrocError, tidySheet } from "@tdroc/evaluate/internal";
import { max } from "d3-array";

/** The size of an Excel sheet, less the row of headings. */
const [MOST_ROWS, MOST_COLUMNS] = [1_048_575, 16_384];

/**
 * Rows as an Excel workbook. Numbers keep their full precision, and text stays text, even if it looks like a formula.
 * @param rows Objects, such as the rows of a result, or arrays of cells in the order of `header`.
 * @param header The columns, for arrays of cells.
 */
export async function rowsXlsx(rows: Iterable<object>, header?: readonly string[]): Promise<Uint8Array> {
  const given = [...rows];
  const sheet = header ? { header, rows: given as unknown[][] } : tidySheet(given);
  const [fields, all] = [sheet.header, [...sheet.rows]];
  if (all.length > MOST_ROWS || fields.length > MOST_COLUMNS) {
    throw new TdrocError(
      "usage",
      `${all.length} rows of ${fields.length} columns do not fit in an Excel sheet. Write CSV instead.`,
    );
  }
  const body = all.map((row) => row.map(cellOf));
  const columns = fields.map((field, k) => {
    const longest = max(body.slice(0, 200), (cells) => (typeof cells[k] === "string" ? cells[k].length : 0)) ?? 0;
    return { width: Math.min(Math.max(field.length, longest, 10) + 2, 60) };
  });
  const headings = fields.map((field) => ({ value: field, fontWeight: "bold" as const }));
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const file = await writeExcelFile([headings, ...body], { sheet: "Results", columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}

function cellOf(value: unknown): string | number | boolean | null {
  if (value == null || value === "" || Number.isNaN(value)) return null;
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
  return String(value);
}
