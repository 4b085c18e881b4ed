import { checkChoice, everyKey, refuseUnknown, isTdrocError, TdrocError } from "@tdroc/core/internal";
import { collect, peek, piecesOf, type Source } from "./bytes.js";
import { readDelimited } from "./delimited.js";
import { fileError, type FileTable, type ReadOptions } from "./file-table.js";
import { formatOf, SIGNATURE_BYTES, type Format } from "./formats.js";
import { gunzip } from "./gunzip.js";

/** The options that only one format has a use for. */
const FORMAT_OPTIONS = [
  ["sheet", "xlsx", "an Excel workbook"],
  ["encoding", "text", "a text file"],
  ["delimiter", "text", "a text file"],
] as const;

/**
 * Reads delimited text, an Excel workbook (.xlsx) or a Parquet file, plain or gzipped. The bytes tell which it is.
 * Whatever could be misread is refused with a `TdrocError` that names the place and the remedy.
 * @example await readTable(createReadStream("cohort.csv"), { columns: ["time", "event", "marker"] })
 */
export async function readTable(source: Source, options: ReadOptions = {}): Promise<FileTable> {
  checkOptions(options);
  let pieces = piecesOf(source);
  try {
    let file = await peek(pieces, SIGNATURE_BYTES);
    const isPacked = formatOf(file.head, options) === "gzip";
    if (isPacked) file = await peek((pieces = gunzip(file.pieces)), SIGNATURE_BYTES);
    const size = options.size ?? ("size" in source ? source.size : "length" in source ? source.length : undefined);
    return await readFormat(formatOf(file.head, options), file.pieces, options, isPacked ? undefined : size);
  } catch (error) {
    if (isTdrocError(error)) throw error;
    if (error instanceof RangeError && /allocat/i.test(error.message)) {
      throw fileError(options, "does not fit in memory. Split it, or take a random sample.", "too-large");
    }
    const reason = (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
    const problem = `cannot be read (${reason || "it is damaged"}). Check that it is there and whole, or export it again.`;
    throw fileError(options, problem, "bad-file", { cause: error });
  } finally {
    // After a refusal, this closes the source.
    pieces.return().catch(() => undefined);
  }
}

async function readFormat(
  format: Format,
  pieces: AsyncIterable<Uint8Array>,
  options: ReadOptions,
  size?: number,
): Promise<FileTable> {
  for (const [option, needed, description] of FORMAT_OPTIONS) {
    if (options[option] === undefined || format === needed || (option === "encoding" && options.allowAbsent)) continue;
    throw fileError(options, `is not ${description}, so --${option} does not apply. Leave it out.`, "usage");
  }
  if (format === "gzip") throw fileError(options, "is gzipped twice. Unpack it first.");
  if (format === "xlsx") return (await import("./xlsx.js")).readXlsx(await collect(pieces, options), options);
  if (format === "parquet") return (await import("./parquet.js")).readParquet(await collect(pieces, options), options);
  return readDelimited(pieces, options, size);
}

const KEYS = /* @__PURE__ */ everyKey<ReadOptions>()(
  "columns",
  "keep",
  "allowAbsent",
  "id",
  "transpose",
  "keepAll",
  "name",
  "sheet",
  "encoding",
  "delimiter",
  "decimal",
  "size",
  "memory",
);

function checkOptions(options: ReadOptions): void {
  refuseUnknown(options, KEYS);
  const { columns, decimal } = options;
  if (decimal !== undefined) checkChoice("--decimal", decimal, [".", ","]);
  if (columns !== undefined && !(Array.isArray(columns) && columns.every((name) => typeof name === "string"))) {
    throw new TdrocError("usage", 'The columns must be a list of names, such as ["time", "event"].');
  }
}
