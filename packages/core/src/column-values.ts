import { TdrocError } from "./errors.js";
import { badCell, columnOf, isMissing, type Cell, type Table } from "./table.js";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const INFINITE = /^([+-]?)(inf|infinity|∞)$/i;
const DATE =
  /^\d{1,4}([-/.])(\d{1,2}|\p{L}{3,})\1\d{1,4}|^\d{1,2} ?\p{L}{3,}\.? ?\d{2,4}|^\p{L}{3,}\.? \d{1,2},? \d{4}/iu;
const WITH_UNIT = /^[+-]?[\d.,]+ ?(days?|weeks?|months?|years?)\b/i;
const NUMBERS_ONLY =
  "It must hold numbers only. Replace that text with a number or, if the value is unknown, name the text with --missing.";
/** What a `Map` can hold in V8. */
const MOST_MAP_KEYS = 2 ** 24 - 1;
const TRUTH = new Map([
  ["true", 1],
  ["yes", 1],
  ["false", 0],
  ["no", 0],
]);

/** The number that a cell stands for, with true and yes as 1 and false and no as 0. `NaN` for anything else. */
export function cellNumber(cell: Cell): number {
  if (typeof cell === "number" || typeof cell === "boolean" || typeof cell === "bigint") return Number(cell);
  if (typeof cell !== "string") return NaN;
  return DECIMAL.test(cell) ? Number(cell) : (TRUTH.get(cell.toLowerCase()) ?? NaN);
}

/**
 * A column as finite numbers. Text and missing values are refused with their place, unless `allowMissing` lets the
 * latter through as `NaN`. A score that is only ranked can `allowInfinite`.
 * The result may be the table's own array, so never write to it.
 */
export function numbersOf(
  table: Table,
  name: string,
  { allowMissing = false, allowInfinite = false } = {},
): Float64Array {
  const column = columnOf(table, name);
  const numbers = column instanceof Float64Array ? column : new Float64Array(column.length);
  if (numbers !== column) for (let row = 0; row < numbers.length; row++) numbers[row] = cellNumber(column[row]);
  for (let row = countFinite(numbers); row < numbers.length; row++) {
    if (Number.isFinite(numbers[row]) || (allowMissing && isMissing(column[row]))) continue;
    const infinite = allowInfinite ? INFINITE.exec(String(column[row])) : null;
    if (!infinite) throw badCell(table, name, row, whyNotANumber(column[row]));
    if (numbers !== column) numbers[row] = infinite[1] === "-" ? -Infinity : Infinity;
  }
  if (!ArrayBuffer.isView(column)) refuseStrayTruth(table, name, numbers);
  return numbers;
}

/** How many values at the start are finite. */
function countFinite(values: Float64Array): number {
  let count = 0;
  while (count < values.length && values[count] - values[count] === 0) count++;
  return count;
}

/** Yes and no stand for 1 and 0 only in a column of such flags. Among measurements, "no" is a remark. */
function refuseStrayTruth(table: Table, name: string, numbers: Float64Array): void {
  const isTruth = (cell: Cell) =>
    typeof cell === "boolean" || (typeof cell === "string" && TRUTH.has(cell.toLowerCase()));
  const row = Array.prototype.findIndex.call(columnOf(table, name), isTruth);
  if (row < 0 || numbers.every((value) => value === 0 || value === 1 || Number.isNaN(value))) return;
  throw badCell(table, name, row, NUMBERS_ONLY);
}

function whyNotANumber(cell: Cell): string {
  if (isMissing(cell)) return "Every subject needs one: fill it in, or leave the row out.";
  if (typeof cell === "number") return "Only finite numbers can be used.";
  if (typeof cell === "object" || DATE.test(String(cell))) {
    return "That is a date, where a number belongs. For follow-up between two dates, give --start and --end in place of --time.";
  }
  if (WITH_UNIT.test(String(cell)))
    return "Give the number without its unit. For a pandas duration, save its .dt.days.";
  return NUMBERS_ONLY;
}

/** A column seen as categories. */
export interface Categories {
  /** The distinct values as text: numbers first, by value, and then words, by code point. */
  readonly levels: readonly string[];
  /** Each row's index into `levels`, or −1 where it is missing. */
  readonly codes: Int32Array;
}

/**
 * A column as categories. Numbers are one level however they are spelled, and so are yes/no words in any case.
 * One with over `most` different values is refused as soon as that shows.
 */
export function categoriesOf(table: Table, name: string, { most = MOST_MAP_KEYS } = {}): Categories {
  const column = columnOf(table, name);
  const codes = new Int32Array(column.length);
  const seen = new Map<Cell, number>();
  for (let row = 0; row < codes.length; row++) {
    const cell = column[row];
    let code = isMissing(cell) ? -1 : seen.get(cell);
    if (code === undefined) {
      if (seen.size === most) throw tooManyValues(name, most);
      seen.set(cell, (code = seen.size));
    }
    codes[row] = code;
  }
  const values = Array.from(seen.keys(), levelValue);
  const sorted = [...new Set(values)].sort(compareLevels);
  const indexOf = new Map(sorted.map((value, index) => [value, index]));
  const recode = values.map((value) => indexOf.get(value) ?? -1);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = recode[codes[row]];
  return { levels: sorted.map(String), codes };
}

function tooManyValues(name: string, most: number): TdrocError {
  const problem = `Column "${name}" has over ${most} different values, which is the limit here.`;
  return new TdrocError("too-large", `${problem} Is it an id, or a measurement?`);
}

function levelValue(cell: Cell): number | string {
  if (typeof cell === "number") return cell;
  const text = String(cell).normalize("NFC");
  // Long codes would merge if they were rounded to doubles.
  if (DECIMAL.test(text) && text.length < 16) return Number(text);
  return TRUTH.has(text.toLowerCase()) ? text.toLowerCase() : text;
}

function compareLevels(a: number | string, b: number | string): number {
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}
