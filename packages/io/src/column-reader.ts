import { badCell, type Cell, type Column, type Table, type Warning } from "@tdroc/core/internal";
import { Evidence, settleDecimals, type DecimalContext } from "./decimal-mark.js";
import { UNCOMPUTED, type RawCell, type ReadOptions } from "./file-table.js";
import { isMissingText, plainNumber, readNumber, unpad } from "./notation.js";
import { spellingWarning } from "./spellings.js";
import { isDamaged, notText } from "./text.js";

/** Past this many different words, a column holds names or notes, and sharing them saves nothing. */
const MOST_SHARED_WORDS = 10_000;
/** V8 makes a longer piece of a string point into the whole, which then cannot be freed. */
const LONGEST_COPIED_SLICE = 12;
const ZERO = 48;
/** An id that needs no closer look, and is not worth sharing. */
const PLAIN_ID = /^[A-Za-z][A-Za-z_-]*\d[\w-]*$/;

/** Turns the cells of one column into numbers, text and missing values. */
export class ColumnReader {
  readonly evidence = new Evidence();
  /** The character code of the decimal mark, once a number has shown it. Until then only whole numbers are plain. */
  mark = -1;
  /** The same for a mark that only numbers such as 1.234 have shown. */
  #doubtfulMark = -1;
  /** The text of each row up to the last that has any. */
  #texts?: (string | null)[];
  /** Each word by its spelling in the file, so that a category is examined and stored once. */
  #words?: Map<string, string | null>;
  /** The first row whose text is not what the file's author saw. */
  #spoiltRow?: number;

  /** In a column of ids, `007` and `1.10` are text. */
  constructor(private readonly holdsIds = false) {}

  /** The number in a cell. It is `NaN` if the cell is missing, or holds text, which is then kept. */
  read(cell: RawCell, row: number): number {
    if (typeof cell === "number") return cell;
    const plain = this.#plain(cell);
    return Number.isNaN(plain) ? this.#interpret(cell, row) : plain;
  }

  /** The column, from the `numbers` that `read` gave. `table` says where its rows are. */
  finish(
    name: string,
    numbers: Float64Array,
    table: Table,
    context: DecimalContext,
    options: ReadOptions,
  ): { column: Column; warnings: Warning[] } {
    const { thousands, warning } = settleDecimals(name, this.evidence, context);
    for (let k = 0; k < thousands.length; k += 2) {
      for (let row = thousands[k]; row < thousands[k + 1]; row++) numbers[row] = Math.round(numbers[row] * 1000);
    }
    const warnings = warning ? [warning] : [];
    if (!this.#texts) return { column: numbers, warnings };
    const column: Cell[] = this.#texts;
    for (let row = 0; row < numbers.length; row++) column[row] ??= Number.isNaN(numbers[row]) ? null : numbers[row];
    if (this.#spoiltRow !== undefined) {
      const where = `in column "${name}" at ${context.placeOf(this.#spoiltRow)}`;
      if (column[this.#spoiltRow] !== UNCOMPUTED) throw notText(options, where);
      const rule = "Open the workbook in Excel or LibreOffice and save it, which stores the values of its formulas.";
      throw badCell({ ...table, columns: { [name]: column } }, name, this.#spoiltRow, rule);
    }
    const words = new Set([...(this.#words?.values() ?? [])].filter((word) => word !== null));
    const spellings = options.columns && spellingWarning(name, words, column, context.placeOf);
    return { column, warnings: spellings ? [...warnings, spellings] : warnings };
  }

  #plain(text: string): number {
    return this.holdsIds && text.length > 1 && text.charCodeAt(0) === ZERO ? NaN : plainNumber(text, this.mark);
  }

  #interpret(cell: string, row: number): number {
    // With a fixed three decimals, a whole column may be of this kind.
    if (cell.length <= 7 && cell.charCodeAt(cell.length - 4) === this.#doubtfulMark && cell.charCodeAt(0) > ZERO) {
      const value = plainNumber(cell, this.#doubtfulMark);
      if (!Number.isNaN(value)) {
        this.evidence.noteDoubt(cell[cell.length - 4] as "." | ",", cell, row);
        return value;
      }
    }
    let word = this.holdsIds && PLAIN_ID.test(cell) ? detached(cell) : this.#words?.get(cell);
    if (word === undefined) {
      const text = unpad(cell);
      const number = this.#number(text, row);
      if (number !== undefined) return number;
      word = isMissingText(text) ? null : detached(text);
      if (word === UNCOMPUTED || isDamaged(word)) this.#spoiltRow ??= row;
      this.#words ??= new Map();
      if (this.#words.size < MOST_SHARED_WORDS) this.#words.set(detached(cell), word);
    }
    if (word === null) return NaN;
    const texts = (this.#texts ??= []);
    while (texts.length < row) texts.push(null);
    texts.push(word);
    return NaN;
  }

  #number(text: string, row: number): number | undefined {
    const plain = this.#plain(text);
    if (!Number.isNaN(plain)) return plain;
    const number = this.holdsIds ? /^[1-9]\d{0,14}\.0$/.test(text) && { value: Number(text) } : readNumber(text);
    if (!number) return undefined;
    this.evidence.note(number, text, row);
    if ("mark" in number && number.mark) {
      if (number.isAmbiguous) this.#doubtfulMark = number.mark.charCodeAt(0);
      else this.mark = number.mark.charCodeAt(0);
    }
    return number.value;
  }
}

function detached(text: string): string {
  return text.length > LONGEST_COPIED_SLICE ? ` ${text}`.slice(1) : text;
}
