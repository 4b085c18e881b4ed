/** Blocks start small, for a file of many short columns, and stop doubling here. */
const LARGEST_BLOCK = 1 << 16;

/** A list of numbers that grows by blocks, so that growing copies nothing and wastes little. */
export class NumberList {
  length = 0;
  #fullBlocks: Float64Array[] = [];
  #block = new Float64Array(8);
  #used = 0;

  push(value: number): void {
    if (this.#used === this.#block.length) {
      this.#fullBlocks.push(this.#block);
      this.#block = new Float64Array(Math.min(2 * this.#used, LARGEST_BLOCK));
      this.#used = 0;
    }
    this.#block[this.#used++] = value;
    this.length++;
  }

  /** Fills `array` and lets the blocks go, so that only one list at a time is held twice. */
  moveTo<Target extends Float64Array | Int32Array>(array: Target): Target {
    let offset = 0;
    for (const block of this.#fullBlocks.splice(0)) {
      array.set(block, offset);
      offset += block.length;
    }
    array.set(this.#block.subarray(0, this.#used), offset);
    return array;
  }
}
