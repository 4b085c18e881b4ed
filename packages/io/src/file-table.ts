import { TdrocError, type ErrorCode, type Table, type Warning } from "@tdroc/core";

/** What to read, and what a file cannot say about itself. */
export interface ReadOptions {
  /** The columns in use, matched exactly or else ignoring case. No others are stored or checked. Default: all. */
  readonly columns?: readonly string[];
  /** Further columns to store, by their names, such as those that match a pattern. */
  readonly keep?: (name: string) => boolean;
  /** Whether some of `columns` may be absent, as when two files share them. Default: false. */
  readonly allowAbsent?: boolean;
  /** The column of ids, in which `007` and `1.10` stay text. With `allowAbsent`, the first if none has this name. */
  readonly id?: string;
  /** Whether the file has a subject in each column, under its id, and a variable in each row. Default: false. */
  readonly transpose?: boolean;
  /** Whether to keep the original text of every column too, as `textRows` and `text`. Default: false. */
  readonly keepAll?: boolean;
  /** The file's name, for messages. */
  readonly name?: string;
  /** The sheet of a workbook: its name, or its number from 1. Default: the first that has the `columns`. */
  readonly sheet?: string;
  /** The encoding of a text file, as `TextDecoder` names it. Default: UTF-8. */
  readonly encoding?: string;
  /** What separates cells: one character, or `comma`, `semicolon`, `tab` or `space`. Default: found from the file. */
  readonly delimiter?: string;
  /** The decimal mark. Default: the one that the file's numbers show. */
  readonly decimal?: "." | ",";
  /** The number of bytes in a stream, so that a file that is too large is refused before it is read. */
  readonly size?: number;
  /** The bytes of memory that there are for the table and its analysis. Default: enough. */
  readonly memory?: number;
}

/**
 * A table read from a file. A column of numbers is a `Float64Array`, with `NaN` for a missing value. Any other is an
 * array of numbers, text and `null`. Each is keyed by the header's own spelling of its name.
 */
export interface FileTable extends Table {
  /** The name of every column of the file, in order. An unnamed column has the empty string. */
  readonly names: string[];
  /** With `keepAll`, each row's unaltered cells, one for each of `names`. They are unpacked as they are needed. */
  readonly textRows?: Iterable<string[]>;
  /** The same cells as `text[column][row]`. The first use unpacks them all, which takes far more memory. */
  readonly text?: string[][];
  /** Of a workbook, the sheet that was read. */
  readonly sheet?: string;
  /** Of a workbook, the names of all the sheets. */
  readonly sheets?: string[];
  /** Without `columns`, the refusal of each column that could not be read. */
  readonly skipped?: Readonly<Record<string, Error>>;
  /** What was skipped or assumed. */
  readonly warnings: Warning[];
}

/** A cell as a file holds it. Dates and truth values are text by now. */
export type RawCell = string | number;

/** What stands for a formula that was saved without its value. */
export const UNCOMPUTED = "(a formula without its value)";

type Details = ConstructorParameters<typeof TdrocError>[2];

/** The error for a whole file. `problem` goes on from the file's name: "is empty." */
export function fileError({ name }: ReadOptions, problem: string, code: ErrorCode = "bad-file", details?: Details) {
  return new TdrocError(code, `${name ? `"${name}"` : "The file"} ${problem}`, details);
}

/** A value of a workbook or a Parquet file as a cell. A date becomes ISO text, so it cannot pass for a duration. */
export function toRawCell(value: unknown): RawCell {
  if (typeof value === "string") return value;
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (value == null) return "";
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00\.000Z$/, "") ?? String(value);
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}
