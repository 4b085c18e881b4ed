import {
  columnName,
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
  /** Those rows. */
  readonly table: Table;
  /** Their indexes in the original table, unless all were kept. */
  readonly kept?: Int32Array;
  /** The number of missing values in each column that has any. */
  readonly missing: Record<string, number>;
}

/** The named columns of a table, under their own spelling. */
export function selectColumns(table: Table, names: readonly string[]): Table {
  const columns = names.map((name) => columnName(table, name)).map((name) => [name, table.columns[name]] as const);
  return { columns: Object.fromEntries(columns), rowCount: table.rowCount, origin: table.origin };
}

/** The rows of a table that have a value in each of the columns `names`. */
export function completeRows(table: Table, names: readonly string[]): CompleteRows {
  const required = Object.entries(selectColumns(table, names).columns);
  const missing = required
    .map(([name, column]) => [name, countMissing(column)] as const)
    .filter(([, count]) => count > 0);
  if (missing.length === 0) return { table, missing: {} };
  const lacks = new Uint8Array(table.rowCount);
  for (const [name] of missing) {
    const column = table.columns[name];
    for (let row = 0; row < lacks.length; row++) lacks[row] |= +isMissing(column[row]);
  }
  const kept = positionsWhere(table.rowCount, (row) => lacks[row] === 0);
  const complete = { ...selectRows(table, kept), leftOut: Object.fromEntries(missing) };
  // Text in a column of numbers is a fault of the file, even in a row that happens to be left out.
  for (const [name] of required) {
    if (holdsMeasurements(complete.columns[name])) numbersOf(table, name, { allowMissing: true, allowInfinite: true });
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
