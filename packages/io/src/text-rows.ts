import { LIMITS } from "@tdroc/core";
import { fileError, type RawCell, type ReadOptions } from "./file-table.js";

/** Rows are packed once they hold about this many characters. */
const BLOCK_LENGTH = 1 << 15;

/** The unaltered cells of a file. Packed as bytes, they take about its own size, and none of the collector's time. */
export class TextRows implements Iterable<string[]> {
  readonly #blocks: Uint8Array[] = [];
  #unpacked: string[][] = [];
  #unpackedLength = 0;
  #bytes = 0;
  #rowCount = 0;

  constructor(
    private readonly width: number,
    private readonly options: ReadOptions,
  ) {}

  /** Keeps the first `width` cells of a row. */
  add(cells: readonly RawCell[]): void {
    const row: string[] = [];
    for (let k = 0; k < this.width; k++) this.#unpackedLength += (row[k] = String(cells[k])).length + 1;
    this.#unpacked.push(row);
    this.#rowCount++;
    if (this.#unpackedLength >= BLOCK_LENGTH) this.#pack();
  }

  *[Symbol.iterator](): Iterator<string[]> {
    const decoder = new TextDecoder();
    for (const block of this.#blocks) yield* JSON.parse(decoder.decode(block)) as string[][];
    yield* this.#unpacked;
  }

  /** All the cells at once, column by column. */
  toColumns(): string[][] {
    if (this.#rowCount * this.width > LIMITS.textCells) throw this.#tooLarge(`${LIMITS.textCells} cells`);
    const columns = Array.from({ length: this.width }, (): string[] => []);
    for (const row of this) row.forEach((cell, k) => columns[k].push(cell));
    return columns;
  }

  #pack(): void {
    const block = new TextEncoder().encode(JSON.stringify(this.#unpacked));
    if ((this.#bytes += block.length) > LIMITS.textBytes) throw this.#tooLarge(`${LIMITS.textBytes / 1e9} GB of text`);
    this.#blocks.push(block);
    this.#unpacked = [];
    this.#unpackedLength = 0;
  }

  #tooLarge(limit: string) {
    const problem = `has over ${limit}, which is the limit for writing it back out. Save fewer of its columns.`;
    return fileError(this.options, problem, "too-large");
  }
}
