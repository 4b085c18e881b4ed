import type { RawCell } from "./file-table.js";

/** A decimal mark. */
export type Mark = "." | ",";

/** Both decimal marks. */
export const MARKS: readonly Mark[] = [".", ","];

/** A number as it was written. */
export interface WrittenNumber {
  readonly value: number;
  /** The decimal mark that `value` assumes, if it assumes one. */
  readonly mark?: Mark;
  /** Whether that mark could as well separate thousands, as in 1,234. */
  readonly isAmbiguous?: boolean;
  /** Whether the other mark separates its thousands, as in 1,234.5. */
  readonly isGrouped?: boolean;
}

/** The usual spellings, the special missing values .a to .z of Stata and SAS, and those of the GDC, SEER and TCGA. */
const MISSING =
  /^(|na|n\/a|#n\/a|<na>|nan|null|#null!|\.[a-z]?|'?--|blank\(s\)|\[(not (available|applicable|evaluated)|unknown|discrepancy|pending)\])$/i;
const UNGROUPED = /^[+-]?(?=[.,]?\d)\d*([.,])?\d*(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’\u00a0\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$/;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** A double would round this, and so merge different codes. */
const LONG_CODE = /^\d{16,}$/;

const [MINUS, POINT, ZERO] = [45, 46, 48];
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * The value of digits with at most a minus sign and one decimal `mark` (a character code), and otherwise `NaN`.
 * Nearly every cell takes this path. Dividing two exact doubles rounds correctly (Clinger 1990).
 */
export function plainNumber(text: string, mark: number): number {
  const { length } = text;
  if (length === 0) return NaN;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === mark && markAt < 0) markAt = at;
    else return NaN;
  }
  if (length - start === (markAt < 0 ? 0 : 1)) return NaN;
  const places = markAt < 0 ? 0 : length - markAt - 1;
  if (digits >= 1e15 || places >= POWERS_OF_TEN.length) return markAt >= 0 && mark === POINT ? Number(text) : NaN;
  return (start === 1 ? -digits : digits) / POWERS_OF_TEN[places];
}

/** The number that `text` is in any notation: with either decimal mark, an exponent or grouped thousands. */
export function readNumber(written: string): WrittenNumber | undefined {
  const text = written.startsWith("−") ? `-${written.slice(1)}` : written;
  if (text.length > 400 || LONG_CODE.test(text)) return undefined;
  const ungrouped = UNGROUPED.exec(text);
  if (ungrouped) {
    const mark = ungrouped[1] as Mark | undefined;
    return { value: Number(mark === "," ? text.replace(",", ".") : text), mark, isAmbiguous: AMBIGUOUS.test(text) };
  }
  const grouped = GROUPED.exec(text);
  if (!grouped) return undefined;
  const [, separator, decimal] = grouped;
  const implied = separator === "." || separator === "," ? otherMark(separator) : undefined;
  const value = Number(text.replaceAll(separator, "").replace(",", "."));
  return { value, mark: implied ?? (decimal as Mark | undefined), isGrouped: implied !== undefined };
}

/** The comma for the point, and the point for the comma. */
export function otherMark(mark: Mark): Mark {
  return mark === "." ? "," : ".";
}

/** The decimal marks that the numbers in `rows` show beyond doubt. */
export function marksShown(rows: readonly (readonly RawCell[])[]): Set<Mark> {
  const shows = (cell: RawCell, mark: Mark) => {
    const number = typeof cell === "string" && cell.includes(mark) ? readNumber(unpad(cell)) : undefined;
    return number?.mark === mark && !number.isAmbiguous;
  };
  return new Set(MARKS.filter((mark) => rows.some((cells) => cells.some((cell) => shows(cell, mark)))));
}

/** Whether a cell is a number in any notation. */
export function isNumeric(cell: RawCell): boolean {
  return typeof cell === "number" || readNumber(unpad(cell)) !== undefined;
}

/** Whether unpadded text stands for a missing value. */
export function isMissingText(text: string): boolean {
  return MISSING.test(text);
}

/** A cell without its padding, and without the quotes that the parser keeps when padding comes before them. */
export function unpad(cell: string): string {
  const text = cell.trim();
  return cell[0] !== '"' && text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1).trim() : text;
}
