import type { Buffers } from "@tdroc/core";

/** A work array of whole numbers. It still holds whatever was last written to it. */
export function integers(buffers: Buffers, name: string, length: number): Int32Array {
  return new Int32Array(buffers.get(name, Math.ceil(length / 2)).buffer, 0, length);
}
