import type { RawCell } from "./file-table.js";
import { isNumeric, unpad } from "./notation.js";

/** How many rows at the top of a file are searched for its header and its conventions. */
export const SAMPLE_ROWS = 100;

type Row = readonly RawCell[];

/** Where a table starts, and what its rows look like. */
export interface Layout {
  /** The header's index among the rows given. */
  readonly headerRow: number;
  /** The name of each column. */
  readonly names: string[];
  /** The number of cells in a row. Any past `names` are empty. */
  readonly width: number;
  /** Whether the first of `names` was added, for the rows' own names. */
  readonly hasRowNames: boolean;
  /** How many of the wanted columns the header names. */
  readonly matches: number;
}

/** Finds the header among the first rows that are not blank: the row that names most of the `wanted` columns. */
export function findLayout(rows: readonly Row[], wanted: readonly string[] = [], allowsRowNames = false): Layout {
  const keys = [...new Set(wanted.map(keyOf))];
  const matchesIn = (cells: Row) => {
    const present = new Set(cells.map(keyOf));
    return keys.filter((key) => present.has(key)).length;
  };
  let headerRow = headerByShape(rows);
  let matches = matchesIn(rows[headerRow]);
  for (let row = 0; row < rows.length && matches < keys.length; row++) {
    const count = matchesIn(rows[row]);
    if (count > matches) [headerRow, matches] = [row, count];
  }
  const header = rows[headerRow].map(nameOf);
  return { headerRow, matches, ...fitHeader(header, rows.slice(headerRow + 1), allowsRowNames) };
}

/** Whether a row has nothing but padding. */
export function isBlankRow(cells: Row): boolean {
  return cells.every(isBlank);
}

/** Whether a cell has nothing but padding. */
export function isBlank(cell: RawCell): boolean {
  return typeof cell === "string" && cell.trim() === "";
}

/** The first row as full as a typical one, or the row above it if that lacks only a name for the row names. */
function headerByShape(rows: readonly Row[]): number {
  const filled = rows.map((cells) => cells.reduce((count: number, cell) => count + Number(!isBlank(cell)), 0));
  const typical = median(filled);
  const first = filled.findIndex((count) => count >= typical);
  return filled[first - 1] === typical - 1 && rows[first].some(isNumeric) ? first - 1 : first;
}

/** Allows for the ways in which every row can differ from its header: a delimiter at the end, or a row name. */
function fitHeader(names: string[], body: readonly Row[], allowsRowNames: boolean) {
  const width = median(body.map((cells) => cells.length)) ?? names.length;
  const typicalRows = body.filter((cells) => cells.length === width);
  const unmatched = width <= names.length ? names.slice(width) : typicalRows.flatMap((row) => row.slice(names.length));
  if (isBlankRow(unmatched)) return { names: names.slice(0, width), width, hasRowNames: false };
  const startsDiffer = new Set(typicalRows.map((cells) => cells[0])).size === typicalRows.length;
  return allowsRowNames && width === names.length + 1 && startsDiffer
    ? { names: ["", ...names], width, hasRowNames: true }
    : { names, width: names.length, hasRowNames: false };
}

function median(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[counts.length >> 1];
}

/** A name that a spreadsheet wrapped is typed on one line. */
function nameOf(cell: RawCell): string {
  return unpad(String(cell))
    .split("\n")
    .map((line) => line.trim())
    .join(" ");
}

function keyOf(cell: RawCell): string {
  return nameOf(cell).normalize("NFC").toLowerCase();
}
