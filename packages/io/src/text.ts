import { TdrocError } from "@tdroc/core";
import { concatenate } from "./bytes.js";
import { fileError, type ReadOptions } from "./file-table.js";

const BYTE_ORDER_MARK = "\ufeff";
/** What bytes that are not text in the encoding turn into. */
const DAMAGE = "\ufffd";
const USUAL_ENCODINGS = ["utf-8", "windows-1252", "utf-16le"];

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
  // Node decodes UTF-8 four times faster in whole characters than as a stream, so a last one waits for its end.
  const isUtf8 = decoder.encoding === "utf-8";
  let held: Uint8Array = new Uint8Array(0);
  for await (const piece of pieces) {
    const bytes = held.length > 0 ? concatenate([held, piece]) : piece;
    const end = isUtf8 ? endOfWholeCharacters(bytes) : bytes.length;
    held = bytes.subarray(end);
    yield decoder.decode(bytes.subarray(0, end), { stream: !isUtf8 });
  }
  yield decoder.decode(held);
}

function endOfWholeCharacters(utf8: Uint8Array): number {
  for (let at = utf8.length - 1; at >= utf8.length - 3 && utf8[at] >= 0x80; at--) if (utf8[at] >= 0xc0) return at;
  return utf8.length;
}

function decoderFor(encoding = "utf-8"): TextDecoder {
  try {
    return new TextDecoder(encoding, { ignoreBOM: true });
  } catch {
    throw new TdrocError("usage", `--encoding must be a name such as windows-1252 or utf-16le, not "${encoding}".`);
  }
}

/** The error for a file that is in another encoding. `where` is the place that shows it. */
export function notText(options: ReadOptions, where?: string): TdrocError {
  const likely = where ? "--encoding windows-1252" : `--encoding utf-16le, for Excel's "Unicode text"`;
  const problem = `is not ${options.encoding ?? "UTF-8"} text${where ? ` ${where}` : ""}.`;
  const remedy = `Save it as "CSV UTF-8", or name its encoding: most likely ${likely}.`;
  return fileError(options, `${problem} ${remedy}`, "bad-file", { choices: { encoding: USUAL_ENCODINGS } });
}

/** Whether a cell has bytes that were not text in the encoding. They matter only in a column that is in use. */
export function isDamaged(cell: unknown): boolean {
  return typeof cell === "string" && cell.includes(DAMAGE);
}
