import { readTable } from "@tdroc/io";
import { expect } from "vitest";

/** Reads a file that is given as text. */
export function read(text, options?) {
  return readTable(new TextEncoder().encode(text), options);
}

/** A table's columns as plain arrays. */
export function plain({ columns }) {
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, Array.from(column)]));
}

/** Asserts that reading is refused with a message that matches `pattern`. */
export async function expectRefused(reading, pattern, code?) {
  await expect(reading).rejects.toMatchObject({
    name: "TdrocError",
    message: expect.stringMatching(pattern),
    ...(code && { code }),
  });
}

/** The bytes as a stream of chunks of `size`. */
export async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}
