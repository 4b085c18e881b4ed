import type { RawCell } from "./file-table.js";
import { isNumeric, unpad } from "./notation.js";

/** How many rows at the top of a file are searched for its header and its conventions. */
export const SAMPLE_ROWS = 100;

const NUMBER_START = /^-?\d/;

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
  /** Whether a wanted name heads a row of numbers. */
  readonly looksTransposed: boolean;
}

/** Finds the header among the first rows that are not blank: the row that names most of the `wanted` columns. */
export function findLayout(rows: readonly Row[], wanted: readonly string[] = [], allowsRowNames = false): Layout {
  const keys = wantedKeys(wanted);
  // Most cells are numbers, which need no closer look.
  const skipsNumbers = ![...keys].some((key) => NUMBER_START.test(key));
  const isWanted = (cell: RawCell) => !(skipsNumbers && NUMBER_START.test(String(cell))) && keys.has(keyOf(cell));
  const matchesIn = (cells: Row) => (keys.size === 0 ? 0 : new Set(cells.filter(isWanted).map(keyOf)).size);
  let headerRow = headerByShape(rows);
  let matches = matchesIn(rows[headerRow]);
  let looksTransposed = false;
  for (let row = 0; row < rows.length && matches < wanted.length; row++) {
    const count = matchesIn(rows[row]);
    if (count <= matches) continue;
    const isVariable =
      count === 1 && row > headerRow && isWanted(rows[row][0]) && rows[row].slice(1, 5).some(isNumeric);
    if (isVariable) looksTransposed = true;
    else [headerRow, matches] = [row, count];
  }
  const header = rows[headerRow].map(nameOf);
  return { headerRow, matches, looksTransposed, ...fitHeader(header, rows.slice(headerRow + 1), allowsRowNames) };
}

/** The keys of the `wanted` columns, also of each in a list such as `to_death,to_visit`. */
export function wantedKeys(wanted: readonly string[] = []): Set<string> {
  return new Set(wanted.flatMap((name) => (name.includes(",") ? [name, ...name.split(",")] : name)).map(keyOf));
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
  // cBioPortal describes its columns in several rows that start with a hash.
  const notes = rows.findIndex(([cell]) => !String(cell).startsWith("#"));
  const first = filled.findIndex((count, row) => count >= typical && (notes < 2 || row >= notes));
  if (first < 0) return notes;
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
export function nameOf(cell: RawCell): string {
  const name = unpad(String(cell));
  return !name.includes("\n")
    ? name
    : name
        .split("\n")
        .map((line) => line.trim())
        .join(" ");
}

/** What the spellings of one name have in common. */
export function keyOf(cell: RawCell): string {
  return nameOf(cell).normalize("NFC").toLowerCase();
}
