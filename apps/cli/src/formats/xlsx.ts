import type { Cell } from "@tdroc/core";
import type { CellSheet } from "@tdroc/evaluate/internal";

/** A plain decimal that Excel can hold. A leading zero or a 16th digit before the point marks an id. */
const DECIMAL = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** A workbook of one sheet. Cells that were copied from a file as text become numbers again where that is what they are. */
export async function workbookOf({ header, rows, isCopied }: CellSheet & { isCopied?: boolean }): Promise<Uint8Array> {
  const { rowsXlsx } = await import("@tdroc/report");
  const typed = (cell: Cell) => (typeof cell === "string" && DECIMAL.test(cell) ? Number(cell) : cell);
  return rowsXlsx(isCopied ? Array.from(rows, (cells) => cells.map(typed)) : rows, header);
}
