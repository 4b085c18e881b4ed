import {
  columnFinder,
  columnName,
  columnOf,
  isMissing,
  LIMITS,
  placeOf,
  selectCells,
  selectOrigin,
  selectRows,
  TdrocError,
  type Cell,
  type Column,
  type Places,
  type Table,
} from "@tdroc/core/internal";
import { firstRowsOf, shortIds } from "./same-ids.js";
import { conditionsOf, ID_SUFFIX, idColumn, type RowOptions } from "./subject-options.js";
import { rowsWhere } from "./where.js";

const SOURCE = "the joined file";

/** How the ids of two tables matched. */
export interface JoinCounts {
  /** The different ids that are in both. */
  readonly matched: number;
  /** Those only in the main table. Their joined columns are missing. */
  readonly unmatched: number;
  /** Those only in the joined table, which are not used. */
  readonly unused: number;
  /** The rows that were added, where an id has several rows in the joined table. */
  readonly added: number;
}

/**
 * Each row of `main`, once for each row of `other` that has its id, or once if none has. `inUse` has the columns of
 * `other` to add. Its ids are in the column of the same name or, if it has none, in its first.
 */
export function joinById(main: Table, other: Table, inUse: Table, options: RowOptions) {
  const id = idColumn(options);
  if (id === undefined) throw new TdrocError("usage", "--join needs --id, the column that names the subject.");
  const otherId = idOf(other, id);
  const [ids, otherIds] = [columnOf(main, id), other.columns[otherId]];
  const { idPrefix } = options;
  const suffixes =
    idPrefix === undefined ? undefined : Array.from(otherIds, (cell) => String(cell ?? "").slice(idPrefix));
  const chosenIds = suffixes ? chooseSamples(otherIds, suffixes, options) : otherIds;
  const { rows, otherRows, counts } = pairRows(...comparable(ids, chosenIds, idPrefix));
  if (counts.matched === 0) {
    refuseTransposed(main, other, options);
    throw noMatch(ids, otherIds, id, otherId);
  }
  const kept = counts.added > 0 ? rows : undefined;
  const left = kept ? selectRows(main, kept) : main;
  const origin = left.origin ?? selectOrigin(undefined, rows);
  const places: Places = { ...selectOrigin(other.origin, otherRows), source: SOURCE };
  const byColumn = new Map(origin.byColumn);
  const table = { columns: { ...left.columns }, rowCount: rows.length, origin: { ...origin, byColumn } };
  const findOwn = columnFinder(Object.keys(main.columns));
  for (const [name, column] of Object.entries(inUse.columns)) {
    const [own] = findOwn(name) ?? [];
    if (own === columnName(main, id)) continue;
    const added = selectCells(column, otherRows);
    if (own === name) table.columns[name] = agreed(left, name, added, places);
    else {
      table.columns[name] = added;
      byColumn.set(name, places);
    }
  }
  if (suffixes) table.columns[ID_SUFFIX] = selectCells(suffixes, otherRows);
  return { table, kept, counts };
}

/** Refuses a joined table whose column names are the subjects' ids. */
export function refuseTransposed(main: Table, other: Table, options: RowOptions): void {
  const [id] = columnFinder(Object.keys(main.columns))(idColumn(options) ?? "") ?? [];
  if (id === undefined) return;
  const ids = new Set(Array.from(shortIds(main.columns[id], options.idPrefix), String));
  const { length } = [...ids][0];
  const names = other.names ?? Object.keys(other.columns);
  const alike = names.filter((name) => ids.has(name) || (length > 2 && ids.has(name.slice(0, length))));
  if (alike.length < Math.max(2, Math.min(ids.size, names.length) / 4)) return;
  const remedy = other.origin?.unit === "column" ? "Leave out --transpose." : "Give --transpose.";
  throw new TdrocError(
    "bad-file",
    `The joined file looks transposed: its subjects, such as "${alike[0]}", were read as columns. ${remedy}`,
  );
}

/** The ids whose ends meet `where`. A subject who is left without a sample stays in the cohort, with missing values. */
function chooseSamples(ids: Column, suffixes: Column, options: RowOptions): Column {
  const chosen = rowsWhere(
    { columns: { [ID_SUFFIX]: suffixes }, rowCount: ids.length },
    conditionsOf(options).ofSamples,
  );
  if (!chosen) return ids;
  const kept = new Array<Cell>(ids.length).fill(null);
  for (const row of chosen) kept[row] = ids[row];
  return kept;
}

function idOf({ columns, names }: Table, id: string): string {
  const stored = Object.keys(columns);
  // An object lists the keys that look like numbers first.
  const firstColumn = names && Object.hasOwn(columns, names[0]) ? names[0] : stored[0];
  return columnFinder(stored)(id)?.[0] ?? firstColumn;
}

/** The ids in one form. A spreadsheet drops the zeros of 007, so beside bare numbers they do not count. */
function comparable(ids: Column, otherIds: Column, idPrefix: number | undefined): [Cell[], Cell[]] {
  const isBare = [ids, otherIds].some((column) => Array.from(column).every((id) => !id || typeof id !== "string"));
  const keyOf = (id: Cell) => (isMissing(id) ? null : isBare ? String(id).replace(/^0+(?=\d+$)/, "") : String(id));
  return [Array.from(shortIds(ids, idPrefix), keyOf), Array.from(shortIds(otherIds, idPrefix), keyOf)];
}

function pairRows(ids: readonly Cell[], otherIds: readonly Cell[]) {
  const size = ids.length;
  const first = firstRowsOf(ids.concat(otherIds)) ?? new Int32Array(size + otherIds.length).map((_, row) => row);
  // The other table's rows of each id, as a chain that starts at the id's first row in the main table.
  const head = new Int32Array(size).fill(-1);
  const next = new Int32Array(otherIds.length);
  let unused = 0;
  for (let row = otherIds.length - 1; row >= 0; row--) {
    const match = first[size + row];
    if (match < size) [next[row], head[match]] = [head[match], row];
    else unused += +(match === size + row);
  }
  const [rows, otherRows]: number[][] = [[], []];
  let [matched, unmatched] = [0, 0];
  for (let row = 0; row < size; row++) {
    let match = head[first[row]];
    if (first[row] === row && match >= 0) matched++;
    else if (first[row] === row) unmatched++;
    do {
      rows.push(row);
      otherRows.push(match);
    } while (match >= 0 && (match = next[match]) >= 0);
    if (rows.length > LIMITS.rows) throw tooManyPairs(ids[row]);
  }
  const counts: JoinCounts = { matched, unmatched, unused, added: rows.length - size };
  return { rows: Int32Array.from(rows), otherRows: Int32Array.from(otherRows), counts };
}

function tooManyPairs(id: Cell): TdrocError {
  const problem = `The join gives over ${LIMITS.rows} rows, since ids such as "${String(id)}" repeat in both files.`;
  return new TdrocError("too-large", `${problem} Check --id and --id-prefix.`);
}

/** A column that both tables have. */
function agreed(main: Table, name: string, added: Column, places: Places): Column {
  return Array.from(main.columns[name], (cell, row) => {
    if (isMissing(cell)) return added[row];
    if (isMissing(added[row]) || added[row] === cell) return cell;
    throw new TdrocError(
      "bad-value",
      `Both files have a column "${name}", and they disagree: "${String(cell)}" at ${placeOf(main, row)}, but ` +
        `"${String(added[row])}" at ${placeOf({ origin: places }, row)}. Rename one of them.`,
    );
  });
}

function noMatch(ids: Column, otherIds: Column, id: string, otherId: string): TdrocError {
  const [own, others] = [ids, otherIds].map((column) =>
    Array.from(column, (cell) => String(cell ?? "")).filter(Boolean),
  );
  // The shorter ids must all be as long, or their start would not tell them apart.
  const shorter = own[0]?.length < others[0]?.length ? own : others;
  const length = shorter.every((text) => text.length === shorter[0].length) ? (shorter[0]?.length ?? 0) : 0;
  const starts = new Set(own.map((text) => text.slice(0, length)));
  const remedy =
    length > 0 && others.some((text) => starts.has(text.slice(0, length)))
      ? `Their first ${length} characters match: give --id-prefix ${length}.`
      : `The joined file needs the same ids, in a column "${id}" or in its first.`;
  const examples = `"${id}" has "${own[0] ?? ""}", and ${otherId === id ? "" : `"${otherId}" of `}${SOURCE} has "${others[0] ?? ""}"`;
  return new TdrocError("bad-value", `No id is in both files. For example, ${examples}. ${remedy}`);
}
