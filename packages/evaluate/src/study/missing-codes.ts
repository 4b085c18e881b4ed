import {
  columnFinder,
  findColumn,
  isMissing,
  valueKey,
  type Cell,
  type Column,
  type Table,
  type ValueKey,
} from "@tdroc/core/internal";
import type { RowOptions } from "./subject-options.js";

const SCOPED = /^([\p{L}_.][^=]*)=(.+)$/su;

/**
 * Makes the function that empties the user's own `codes` for "missing" in a table. Each is a list of values, which
 * holds for every column unless it starts with one of `names`, as in `status=8,9`.
 */
export function codeBlanker(codes: RowOptions["missing"], names: () => string[]): (table: Table) => Table {
  if (codes === undefined) return (table) => table;
  const find = columnFinder(names());
  const lists = [codes].flat().map((code) => {
    const [, scope, values = String(code)] = SCOPED.exec(String(code)) ?? [];
    const columns = scope === undefined ? undefined : (find(scope) ?? [findColumn(names(), scope)]);
    // The list may be one value that holds commas.
    return { columns, keys: [...values.split(","), ...(/, /.test(values) ? [values] : [])].map(valueKey) };
  });
  const keysFor = (name: string) =>
    new Set(lists.flatMap(({ columns, keys }) => (columns?.includes(name) === false ? [] : keys)));
  return (table) => {
    const columns = Object.entries(table.columns).map(([name, column]) => [name, blanked(column, keysFor(name))]);
    return { ...table, columns: Object.fromEntries(columns) };
  };
}

function blanked(column: Column, keys: ReadonlySet<ValueKey>): Column {
  if (keys.size === 0) return column;
  if (column instanceof Float64Array) {
    const isHit = [...keys].some((key) => typeof key === "number" && column.includes(key));
    return isHit ? column.map((value) => (keys.has(value) ? NaN : value)) : column;
  }
  const known = new Map<Cell, boolean>();
  const isCode = (cell: Cell) => {
    if (typeof cell === "number") return keys.has(cell);
    const answer = known.get(cell) ?? keys.has(valueKey(cell ?? ""));
    if (known.size < 10_000) known.set(cell, answer);
    return answer;
  };
  const cells = Array.from(column, (cell) => (isMissing(cell) || isCode(cell) ? null : cell));
  const hasText = cells.some((cell) => cell !== null && typeof cell !== "number");
  return hasText ? cells : Float64Array.from(cells, (cell) => Number(cell ?? NaN));
}
