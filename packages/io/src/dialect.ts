import { TdrocError } from "@tdroc/core";
import Papa from "papaparse";
import type { ReadOptions } from "./file-table.js";
import { findLayout, isBlankRow, SAMPLE_ROWS } from "./layout.js";
import { isNumeric } from "./notation.js";

/** How a text file separates its cells. */
export interface Dialect {
  readonly delimiter: string;
  /** Whether a run of delimiters counts as one, as in columns lined up with spaces. */
  readonly isAligned?: boolean;
  /** Whether rows may start with a name that the header has no cell for, as R's `write.table` writes them. */
  readonly allowsRowNames?: boolean;
}

/** How a quote inside a cell is written: twice, after a backslash as by R's `write.table`, or just so. */
export type Quoting = keyof typeof QUOTINGS;

const QUOTINGS = { doubled: {}, backslash: { escapeChar: "\\" }, none: { fastMode: true } };

/** In order of preference, for a file that reads as well in several. */
const DIALECTS: readonly Dialect[] = [
  { delimiter: "\t" },
  { delimiter: ";" },
  { delimiter: "," },
  { delimiter: "|" },
  { delimiter: " ", isAligned: true },
  { delimiter: " " },
];

const DELIMITER_NAMES = new Map(Object.entries({ comma: ",", semicolon: ";", tab: "\t", "\\t": "\t", space: " " }));

/** The dialect in which the start of a file looks most like a table with the columns in use. */
export function chooseDialect(sample: string, options: ReadOptions): Dialect {
  // In a CSV file, an extra cell in every row may be half a decimal number. R would have quoted its row names.
  const quotesLastRow = sample[sample.lastIndexOf("\n", sample.lastIndexOf("\n") - 1) + 1] === '"';
  const scored = candidates(sample, options.delimiter).map((candidate) => {
    const dialect = { ...candidate, allowsRowNames: candidate.delimiter.trim() === "" || quotesLastRow };
    return { dialect, score: scoreOf(sample, dialect, options.columns) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).dialect;
}

/** The ways of quoting that a file of this dialect may follow. With tabs, a quote is often just a character. */
export function quotingsOf({ delimiter }: Dialect): Quoting[] {
  return delimiter === "\t" ? ["doubled", "backslash", "none"] : ["doubled", "backslash"];
}

/** The whole rows of `text` up to any misplaced quote, and where the row after them starts. */
export function parseRows(text: string, { delimiter, isAligned }: Dialect, quoting: Quoting, mostRows?: number) {
  const settings = { delimiter, newline: "\n" as const, ...QUOTINGS[quoting] };
  // The parser beneath Papa.parse, which leaves the streaming to us and so runs alike in Node and in browsers.
  const parse = (preview?: number): Papa.ParseResult<string[]> =>
    new Papa.Parser({ ...settings, preview }).parse(text, 0, true);
  const all = parse(mostRows);
  const badRow = all.errors[0]?.row;
  const { data, meta } = badRow === undefined ? all : badRow > 0 ? parse(badRow) : { data: [], meta: { cursor: 0 } };
  const unquoted = quoting === "none" ? data.map((cells) => cells.map((cell) => cell.replace(/^"(.*)"$/, "$1"))) : data;
  return {
    rows: isAligned ? unquoted.map((cells) => cells.filter((cell) => cell !== "")) : unquoted,
    end: meta.cursor,
    hasBadQuote: badRow !== undefined,
  };
}

function candidates(sample: string, chosen: string | undefined): readonly Dialect[] {
  // The first stays in the running for a file with one column.
  if (chosen === undefined) return DIALECTS.filter(({ delimiter }, k) => k === 0 || sample.includes(delimiter));
  const delimiter = DELIMITER_NAMES.get(chosen) ?? chosen;
  if (delimiter.length !== 1 || /["\r\n\ufeff]/.test(delimiter)) {
    throw new TdrocError(
      "usage",
      `--delimiter must be one character, comma, semicolon, tab or space, not "${chosen}".`,
    );
  }
  return delimiter === " " ? DIALECTS.filter((dialect) => dialect.delimiter === " ") : [{ delimiter }];
}

/** Naming the columns in use counts most. Then come rows of equal length, cells that are numbers, and a real header. */
function scoreOf(sample: string, dialect: Dialect, wanted: readonly string[] | undefined): number {
  let parsed: string[][] = [];
  for (const quoting of quotingsOf(dialect).slice(0, sample.includes(dialect.delimiter) ? undefined : 1)) {
    const { rows, hasBadQuote } = parseRows(sample, dialect, quoting, SAMPLE_ROWS);
    if (rows.length > parsed.length) parsed = rows;
    if (!hasBadQuote) break;
  }
  const rows = parsed.filter((cells) => !isBlankRow(cells));
  if (rows.length === 0) return -Infinity;
  const { headerRow, names, width, matches } = findLayout(rows, wanted, dialect.allowsRowNames);
  const body = rows.slice(headerRow + 1);
  const evenness = share(body, (cells) => cells.length === width);
  const numeracy = share(
    body.slice(0, 5).flatMap((cells) => cells.slice(0, 200)),
    isNumeric,
  );
  // Rows that were not split at all are even too, so one column has to earn its place.
  const splitting = names.length > 1 ? 0.75 : /[,;]/.test(names[0]) ? -1 : 0;
  const doubt = (headerRow > 0 ? 0.25 : 0) + (names.slice(0, 200).some(isNumeric) ? 0.5 : 0);
  return 4 * matches + evenness + numeracy + splitting - doubt;
}

function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}
