import {
  columnOf,
  findColumn,
  isMissing,
  numbersOf,
  positionsWhere,
  selectRows,
  type Column,
  type Table,
} from "@tdroc/core/internal";

const MOST_CODES = 10;

/** The rows that have a value in every column in use. */
export interface CompleteRows {
  /** Those rows, with only those columns. */
  readonly table: Table;
  /** Their indexes in the original table, unless all were kept. */
  readonly kept?: Int32Array;
  /** The number of missing values in each column that has any. */
  readonly missing: Record<string, number>;
}

/** The named columns of a table, under their own spelling. */
export function selectColumns(table: Table, names: readonly string[]): Table {
  const all = Object.keys(table.columns);
  const columns = names.map((name) => findColumn(all, name)).map((name) => [name, table.columns[name]] as const);
  return { columns: Object.fromEntries(columns), rowCount: table.rowCount, origin: table.origin };
}

export function completeRows(table: Table, names: readonly string[]): CompleteRows {
  const inUse = selectColumns(table, names);
  const missing = Object.entries(inUse.columns)
    .map(([name, column]) => [name, countMissing(column)] as const)
    .filter(([, count]) => count > 0);
  if (missing.length === 0) return { table: inUse, missing: {} };
  const gappy = missing.map(([name]) => columnOf(inUse, name));
  const kept = positionsWhere(table.rowCount, (row) => !gappy.some((column) => isMissing(column[row])));
  const complete = { ...selectRows(inUse, kept), leftOut: Object.fromEntries(missing) };
  // Text in a column of numbers is a fault of the file, even in a row that happens to be left out.
  for (const [name, column] of Object.entries(complete.columns)) {
    if (holdsMeasurements(column)) numbersOf(inUse, name, { allowMissing: true });
  }
  return { table: complete, kept, missing: complete.leftOut };
}

/** Whether a column has numbers alone. A few whole ones may be codes, which can stand beside words. */
function holdsMeasurements(column: Column): boolean {
  if (!Array.isArray(column) || !column.every((cell) => typeof cell === "number")) return false;
  return !column.every(Number.isInteger) || new Set(column).size > MOST_CODES;
}

export function countMissing(column: Column): number {
  let count = 0;
  if (column instanceof Float64Array) for (let row = 0; row < column.length; row++) count += +Number.isNaN(column[row]);
  else for (let row = 0; row < column.length; row++) count += +isMissing(column[row]);
  return count;
}
