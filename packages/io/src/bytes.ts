import { LIMITS, TdrocError } from "@tdroc/core/internal";
import { fileError, type ReadOptions } from "./file-table.js";

/** The bytes of a file: all at once, a browser's `File`, or a stream such as Node's `createReadStream`. */
export type Source = Uint8Array | Blob | AsyncIterable<Uint8Array>;

/** Bytes, as they come. */
export type Pieces = AsyncGenerator<Uint8Array, void, undefined>;

/** The cells parsed from a piece this small fit in the processor's cache, and are collected young. */
const PIECE_BYTES = 1 << 15;

/** The bytes of any source, in small pieces. */
export async function* piecesOf(source: Source): Pieces {
  for await (const chunk of chunksOf(source)) {
    if (!ArrayBuffer.isView(chunk)) throw notBytes();
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) yield chunk.subarray(start, start + PIECE_BYTES);
  }
}

/** At least the first `length` bytes, if there are that many, and all the pieces again from the start. */
export async function peek(rest: Pieces, length: number): Promise<{ head: Uint8Array; pieces: Pieces }> {
  let head: Uint8Array = new Uint8Array(0);
  while (head.length < length) {
    const { done, value } = await rest.next();
    if (done) break;
    head = concatenate([head, value]);
  }
  async function* again(): Pieces {
    yield head;
    yield* rest;
  }
  return { head, pieces: again() };
}

/** All the bytes, in one buffer. */
export async function collect(pieces: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<ArrayBuffer> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const piece of pieces) {
    parts.push(piece);
    if ((length += piece.length) > LIMITS.fileBytes) {
      throw fileError(
        options,
        `is over ${LIMITS.fileBytes / 1e9} GB. Save only the columns in use, or save it as CSV.`,
        "too-large",
      );
    }
  }
  return concatenate(parts).buffer;
}

/** The bytes of `parts`, one after the other. */
export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

function chunksOf(source: Source): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  if (typeof source !== "object" || source === null) throw notBytes();
  if (ArrayBuffer.isView(source)) return [source];
  if (Symbol.asyncIterator in source) return source;
  if (source instanceof Blob) return streamChunks(source.stream());
  throw notBytes();
}

/** Not every browser can iterate over a stream. */
export async function* streamChunks(stream: ReadableStream<Uint8Array>): Pieces {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function notBytes(): TdrocError {
  return new TdrocError("usage", "Give the bytes of the file: a Uint8Array, a Blob, or a stream without an encoding.");
}
