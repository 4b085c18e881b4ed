/// <reference lib="es2024.arraybuffer" />

/** A block of about this many numbers stays in the processor's cache. */
const BLOCK_NUMBERS = 1 << 15;
/** Fewer rows than this would make the turn into columns a scatter of single numbers. */
const LEAST_BLOCK_ROWS = 32;
/** From this size on, threads share a wide table rather than each getting a copy. */
const SHARED = { columns: 100, numbers: 1e6 };

/** Rows of numbers, kept in blocks as they come and turned into columns at the end, so they never need twice their room. */
export class NumberGrid {
  rowCount = 0;
  /** The block that is being filled. */
  readonly block: Float64Array<ArrayBuffer>;
  readonly #fullBlocks: Float64Array<ArrayBuffer>[] = [];
  #used = 0;

  constructor(private readonly width: number) {
    this.block = new Float64Array(width * Math.max(LEAST_BLOCK_ROWS, Math.floor(BLOCK_NUMBERS / width)));
  }

  /** Where in `block` the next row's numbers go. */
  nextRow(): number {
    if (this.#used === this.block.length) {
      // A resizable buffer can be freed without waiting for the collector, but is slow to use number by number.
      const { byteLength } = this.block;
      const copy = new Float64Array(new ArrayBuffer(byteLength, { maxByteLength: byteLength }));
      copy.set(this.block);
      this.#fullBlocks.push(copy);
      this.#used = 0;
    }
    this.rowCount++;
    return (this.#used += this.width) - this.width;
  }

  /** The columns. Each block is freed as it is moved. */
  toColumns(): Float64Array[] {
    const { block, width, rowCount } = this;
    const columns = emptyColumns(width, rowCount);
    const move = (firstRow: number, length: number) => {
      for (let k = 0; k < width; k++) {
        const column = columns[k];
        for (let at = k, row = firstRow; at < length; at += width) column[row++] = block[at];
      }
    };
    move(rowCount - this.#used / width, this.#used);
    this.#fullBlocks.splice(0).forEach((full, index) => {
      block.set(full);
      if (full.buffer.resizable) full.buffer.resize(0);
      move((index * block.length) / width, block.length);
    });
    return columns;
  }
}

function emptyColumns(count: number, length: number): Float64Array[] {
  const isShared = count >= SHARED.columns && count * length >= SHARED.numbers && "SharedArrayBuffer" in globalThis;
  const slab = isShared && new SharedArrayBuffer(8 * count * length);
  return Array.from({ length: count }, (_, k) =>
    slab ? new Float64Array(slab, 8 * k * length, length) : new Float64Array(length),
  );
}
