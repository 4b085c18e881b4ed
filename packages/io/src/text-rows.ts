import { LIMITS } from "@tdroc/core/internal";
import { fileError, type RawCell, type ReadOptions } from "./file-table.js";
import { isDamaged, notText } from "./text.js";

/** Rows are packed once they hold about this many characters. */
const BLOCK_LENGTH = 1 << 15;

/** The cells of whole rows, run together. */
interface Block {
  readonly utf8: Uint8Array;
  /** Where each cell ends in the decoded text. */
  readonly ends: Int32Array;
}

/** The unaltered cells of a file. Packed as bytes, they take little room, and none of the collector's time. */
export class TextRows implements Iterable<string[]> {
  readonly #blocks: Block[] = [];
  #text = "";
  #ends: number[] = [];
  #bytes = 0;
  #rowCount = 0;

  constructor(
    private readonly width: number,
    private readonly options: ReadOptions,
  ) {}

  /** Keeps the first `width` cells of a row. */
  add(cells: readonly RawCell[]): void {
    for (let k = 0; k < this.width; k++) this.#ends.push((this.#text += cells[k]).length);
    // Written back out, a damaged cell would have lost its letters.
    if (cells.some(isDamaged)) throw notText(this.options, "in a cell that is to be written back out");
    this.#rowCount++;
    if (this.#text.length + this.#ends.length >= BLOCK_LENGTH) this.#pack();
  }

  *[Symbol.iterator](): Iterator<string[]> {
    if (this.#ends.length > 0) this.#pack();
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    for (const { utf8, ends } of this.#blocks) {
      const text = decoder.decode(utf8);
      for (let cell = 0, start = 0; cell < ends.length;) {
        const row: string[] = [];
        while (row.length < this.width) row.push(text.slice(start, (start = ends[cell++])));
        yield row;
      }
    }
  }

  /** All the cells at once, column by column. */
  toColumns(): string[][] {
    if (this.#rowCount * this.width > LIMITS.textCells) throw this.#tooLarge(`${LIMITS.textCells} cells`);
    const columns = Array.from({ length: this.width }, (): string[] => []);
    for (const row of this) row.forEach((cell, k) => columns[k].push(cell));
    return columns;
  }

  #pack(): void {
    const block = { utf8: new TextEncoder().encode(this.#text), ends: new Int32Array(this.#ends) };
    this.#bytes += block.utf8.byteLength + block.ends.byteLength;
    if (this.#bytes > LIMITS.textBytes) throw this.#tooLarge(`${LIMITS.textBytes / 1e9} GB of text`);
    this.#blocks.push(block);
    this.#text = "";
    this.#ends = [];
  }

  #tooLarge(limit: string) {
    const problem = `has over ${limit}, which is the limit for writing it back out. Save fewer of its columns.`;
    return fileError(this.options, problem, "too-large");
  }
}
