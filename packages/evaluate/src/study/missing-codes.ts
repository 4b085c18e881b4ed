import { isMissing, valueKey, type Cell, type Column, type Table, type ValueKey } from "@tdroc/core/internal";
import type { RowOptions } from "./subject-options.js";

/** The table, with the user's own `codes` for "missing" emptied in every column. */
export function blankCodes(table: Table, codes: RowOptions["missing"]): Table {
  if (codes === undefined) return table;
  const parts = [codes].flat().flatMap((code) => String(code).split(","));
  // A code may hold a comma at which its option was split.
  const pairs = parts.slice(1).map((part, k) => `${parts[k]},${part}`);
  const keys = new Set([...parts, ...pairs, parts.join(",")].map(valueKey));
  const columns = Object.entries(table.columns).map(([name, column]) => [name, blanked(column, keys)]);
  return { ...table, columns: Object.fromEntries(columns) };
}

function blanked(column: Column, keys: ReadonlySet<ValueKey>): Column {
  if (column instanceof Float64Array) {
    const isHit = [...keys].some((key) => typeof key === "number" && column.includes(key));
    return isHit ? column.map((value) => (keys.has(value) ? NaN : value)) : column;
  }
  const isCode = (cell: Cell) => isMissing(cell) || keys.has(valueKey(cell ?? ""));
  const cells = Array.from(column, (cell) => (isCode(cell) ? null : cell));
  const hasText = cells.some((cell) => cell !== null && typeof cell !== "number");
  return hasText ? cells : Float64Array.from(cells, (cell) => Number(cell ?? NaN));
}
