import { TdrocError } from "@tdroc/core";
import { concatenate } from "./bytes.js";
import { fileError, type ReadOptions } from "./file-table.js";

const BYTE_ORDER_MARK = "\ufeff";

/** Decodes a file piece by piece. Every line of the result ends in "\n", also the last. */
export async function* textOf(pieces: AsyncIterable<Uint8Array>, options: ReadOptions): AsyncGenerator<string, void> {
  let last = "";
  for await (const piece of decode(pieces, options)) {
    if (piece === "") continue;
    if (piece.includes("\0")) throw notText(options);
    const isSpare = (last === "" && piece[0] === BYTE_ORDER_MARK) || (last === "\r" && piece[0] === "\n");
    const text = isSpare ? piece.slice(1) : piece;
    last = piece[piece.length - 1];
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
  if (last !== "\n" && last !== "\r") yield "\n";
}

/** The number of line ends in `text`. */
export function countLines(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf("\n", at + 1)) >= 0;) count++;
  return count;
}

async function* decode(pieces: AsyncIterable<Uint8Array>, options: ReadOptions): AsyncGenerator<string, void> {
  const decoder = decoderFor(options.encoding);
  const toText = (bytes: Uint8Array, stream: boolean) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw notText(options);
    }
  };
  // Node decodes UTF-8 four times faster in whole characters than as a stream, so a last one waits for its end.
  const isUtf8 = decoder.encoding === "utf-8";
  let held: Uint8Array = new Uint8Array(0);
  for await (const piece of pieces) {
    const bytes = held.length > 0 ? concatenate([held, piece]) : piece;
    const end = isUtf8 ? endOfWholeCharacters(bytes) : bytes.length;
    held = bytes.subarray(end);
    yield toText(bytes.subarray(0, end), !isUtf8);
  }
  yield toText(held, false);
}

function endOfWholeCharacters(utf8: Uint8Array): number {
  for (let at = utf8.length - 1; at >= utf8.length - 3 && utf8[at] >= 0x80; at--) if (utf8[at] >= 0xc0) return at;
  return utf8.length;
}

function decoderFor(encoding = "utf-8"): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new TdrocError("usage", `--encoding must be a name such as windows-1252 or utf-16le, not "${encoding}".`);
  }
}

function notText(options: ReadOptions): TdrocError {
  return fileError(
    options,
    `is not ${options.encoding ?? "UTF-8"} text. Save it as "CSV UTF-8", or name its encoding: often ` +
      `--encoding windows-1252, or --encoding utf-16le for Excel's "Unicode text".`,
  );
}
