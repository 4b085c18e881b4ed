import type { Buffers } from "@tdroc/core/internal";

/** A work array of whole numbers. It still holds whatever was last written to it. */
export function integers(buffers: Buffers, name: string, length: number): Int32Array {
  const { buffer, byteOffset } = buffers.get(name, Math.ceil(length / 2));
  return new Int32Array(buffer, byteOffset, length);
}
