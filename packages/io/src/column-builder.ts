import type { Column } from "@tdroc/core";
import { Evidence } from "./decimal-mark.js";
import type { RawCell } from "./file-table.js";
import { isMissingText, plainNumber, readNumber, unpad } from "./notation.js";
import { NumberList } from "./number-list.js";

/** Past this many different words, a column holds names or notes, and sharing them saves nothing. */
const MOST_SHARED_WORDS = 10_000;

/** Turns the cells of one column into numbers, text and missing values. */
export class ColumnBuilder {
  readonly evidence = new Evidence();
  readonly #numbers = new NumberList();
  /** Takes over from `#numbers` at the first text. */
  #cells?: (number | string | null)[];
  /** Each word by its spelling in the file, so that a category is examined and stored once. */
  readonly #words = new Map<string, string | null>();
  /** The character code of the decimal mark, once a number has shown it. Until then only whole numbers are plain. */
  #mark = -1;

  constructor(readonly name: string) {}

  add(cell: RawCell): void {
    const number = typeof cell === "number" ? cell : plainNumber(cell, this.#mark);
    if (!Number.isNaN(number) && !this.#cells) return this.#numbers.push(number);
    const value = Number.isNaN(number) ? this.#interpret(String(cell)) : number;
    if (typeof value === "string") this.#cells ??= Array.from(this.#takeNumbers(), (x) => (Number.isNaN(x) ? null : x));
    if (this.#cells) this.#cells.push(value);
    else this.#numbers.push(value === null ? NaN : Number(value));
  }

  /** The column. In the rows of `thousands`, what was taken for a decimal mark separates thousands. */
  finish(thousands: readonly number[]): Column {
    const column = this.#cells ?? this.#takeNumbers();
    for (const row of thousands) column[row] = Math.round(Number(column[row]) * 1000);
    return column;
  }

  /** The different words of the column, or the first of them if they are very many. */
  words(): Set<string> {
    return new Set([...this.#words.values()].filter((word) => word !== null));
  }

  #interpret(cell: string): number | string | null {
    const known = this.#words.get(cell);
    if (known !== undefined) return known;
    const text = unpad(cell);
    const plain = plainNumber(text, this.#mark);
    if (!Number.isNaN(plain)) return plain;
    const number = readNumber(text);
    if (number) {
      this.evidence.note(number, text, this.#cells?.length ?? this.#numbers.length);
      if (number.mark && !number.isAmbiguous) this.#mark = number.mark.charCodeAt(0);
      return number.value;
    }
    const word = isMissingText(text) ? null : text;
    if (this.#words.size < MOST_SHARED_WORDS) this.#words.set(cell, word);
    return word;
  }

  #takeNumbers(): Float64Array {
    return this.#numbers.moveTo(new Float64Array(this.#numbers.length));
  }
}
