/// <reference lib="es2024.arraybuffer" />

/** Blocks start small, for a file of many short columns, and stop doubling at this length. */
const LARGEST_BLOCK = 1 << 16;

/** A list of numbers that grows by blocks, so that it never needs twice its room. */
export class NumberList {
  length = 0;
  #fullBlocks: Float64Array<ArrayBuffer>[] = [];
  #block = new Float64Array(8);
  #used = 0;

  push(value: number): void {
    if (this.#used === this.#block.length) this.#makeRoom();
    this.#block[this.#used++] = value;
    this.length++;
  }

  /** Fills `array`, and frees each block as it goes. */
  moveTo<Target extends Float64Array | Int32Array>(array: Target): Target {
    let offset = 0;
    for (const block of this.#fullBlocks.splice(0)) {
      array.set(block, offset);
      offset += block.length;
      if (block.buffer.resizable) block.buffer.resize(0);
    }
    array.set(this.#block.subarray(0, this.#used), offset);
    return array;
  }

  #makeRoom(): void {
    const block = this.#block;
    this.#used = 0;
    if (block.length < LARGEST_BLOCK) {
      this.#fullBlocks.push(block);
      this.#block = new Float64Array(2 * block.length);
      return;
    }
    // A resizable buffer can be freed without waiting for the collector, but is slow to write number by number.
    const copy = new Float64Array(new ArrayBuffer(block.byteLength, { maxByteLength: block.byteLength }));
    copy.set(block);
    this.#fullBlocks.push(copy);
  }
}
