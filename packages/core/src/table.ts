import { findColumn } from "./column-name.js";
import { TdrocError } from "./errors.js";
import { foreignColumns, type ArqueroTable, type ArrowTable } from "./foreign-tables.js";
import { LIMITS } from "./limits.js";
import { placeOf, selectOrigin, type Origin } from "./origin.js";

/** One value of a table. `null`, `undefined`, `NaN` and the empty string are missing. */
export type Cell = number | string | boolean | null | undefined;

/** The values of one variable: a plain array or a typed array. */
export type Column = ArrayLike<Cell>;

/** Columns of equal length, by name. */
export type Columns = Readonly<Record<string, Column>>;

/** Columns, and where their rows came from. It is plain data, so it can be sent to a worker. */
export interface Table {
  /** The columns, by name. */
  readonly columns: Columns;
  /** The number of rows. */
  readonly rowCount: number;
  /** Each row's number in its source, from 1, for messages. Without it, rows are counted as they stand. */
  readonly origin?: Origin;
  /** The name of every column of the source, also of those that were not stored. */
  readonly names?: readonly string[];
  /** For columns that are named like a subject's id but were not stored, numbers that are equal where the ids are. */
  readonly idHashes?: Readonly<Record<string, Float64Array>>;
  /** If incomplete rows were left out, the number of missing values in each column that had any. */
  readonly leftOut?: Readonly<Record<string, number>>;
}

/** Data in any form that tdroc takes: columns, an array of row objects, or a table of its own, Arrow's or Arquero's. */
export type TableLike = Table | Columns | readonly object[] | ArrowTable | ArqueroTable;

/** Makes a {@link Table}, checking that the lengths of the columns agree. A table is returned as it is. */
export function toTable(data: TableLike): Table {
  const isObject = typeof data === "object" && data !== null;
  if (isObject && typeof (data as Table).rowCount === "number") return data as Table;
  const foreign = isObject ? foreignColumns(data) : undefined;
  if (!isObject || (Array.isArray(data) && !foreign)) {
    throw new TdrocError(
      "usage",
      "The data must be columns, such as { time: [5, 8], event: [1, 0] }, row objects, or an Arrow or Arquero table.",
    );
  }
  const columns = foreign ? Object.fromEntries(foreign) : (data as Columns);
  const names = Object.keys(columns);
  // This throws for the name that is repeated.
  if (foreign && foreign.length > names.length)
    for (const name of names)
      findColumn(
        foreign.map(([own]) => own),
        name,
      );
  const rowCount = columns[names[0]]?.length ?? 0;
  for (const name of names) {
    const column: unknown = columns[name];
    if (!Array.isArray(column) && !ArrayBuffer.isView(column)) {
      throw new TdrocError("usage", `"${name}" must be an array with one value for each subject.`);
    }
    if (columns[name].length !== rowCount) {
      throw new TdrocError(
        "bad-value",
        `"${name}" has ${columns[name].length} values, but "${names[0]}" has ${rowCount}. Give one for each subject.`,
      );
    }
  }
  if (rowCount === 0) throw new TdrocError("bad-value", "The data have no rows.");
  if (rowCount > LIMITS.rows) {
    throw new TdrocError("too-large", `The data have ${rowCount} rows, and the limit is ${LIMITS.rows}.`);
  }
  return { columns, rowCount };
}

/** The column that `name` means: see {@link findColumn}. */
export function columnOf(table: Table, name: string): Column {
  return table.columns[columnName(table, name)];
}

/** The table's own spelling of `name`. */
export function columnName({ columns }: Table, name: string): string {
  return Object.hasOwn(columns, name) ? name : findColumn(Object.keys(columns), name);
}

/** The error for one bad cell. It names the column, the line and the value, and then states `rule`. */
export function badCell(table: Table, name: string, row: number, rule: string): TdrocError {
  const cell = columnOf(table, name)[row];
  const shown = isMissing(cell) ? "no value" : typeof cell === "string" ? `"${cell.slice(0, 60)}"` : String(cell);
  const place = placeOf(table, row, columnName(table, name));
  return new TdrocError("bad-value", `Column "${name}" has ${shown} at ${place}. ${rule}`);
}

/** Whether a cell holds no value. */
export function isMissing(cell: Cell): boolean {
  return cell == null || cell === "" || Number.isNaN(cell);
}

/** The given rows of a table, in that order. Messages still name their original places. */
export function selectRows(table: Table, rows: Int32Array): Table {
  const columns = Object.entries(table.columns).map(([name, column]) => [name, selectCells(column, rows)]);
  return { columns: Object.fromEntries(columns), rowCount: rows.length, origin: selectOrigin(table.origin, rows) };
}

/** The cells of a column at `rows`. A row of −1 gives a missing value. */
export function selectCells(column: Column, rows: Int32Array): Column {
  if (column instanceof Float64Array) {
    const numbers = new Float64Array(rows.length);
    for (let k = 0; k < rows.length; k++) numbers[k] = rows[k] < 0 ? NaN : column[rows[k]];
    return numbers;
  }
  const cells = new Array<Cell>(rows.length);
  for (let k = 0; k < rows.length; k++) cells[k] = rows[k] < 0 ? null : column[rows[k]];
  return cells;
}
