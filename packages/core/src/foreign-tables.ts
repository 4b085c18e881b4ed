// Other libraries' tables are read by their public methods, so that tdroc depends on none of them.

/** An Apache Arrow table. */
export interface ArrowTable {
  /** Its fields. */
  readonly schema: { readonly fields: readonly { readonly name: string; readonly type: unknown }[] };
  /** The values of a field. */
  getChildAt(index: number): Iterable<unknown> | null;
}

/** An Arquero table. */
export interface ArqueroTable {
  /** The names of its columns. */
  columnNames(): string[];
  /** The values of a column, filtered and ordered as the table is. */
  array(name: string): ArrayLike<unknown>;
}

type Value = number | string | boolean | null | undefined;

/** The numbers that the Arrow format gives to these types. */
const ARROW = { decimal: 7, date: 8, timestamp: 10 };

/** The columns of row objects, or of an Arrow or an Arquero table. Undefined if the data are none of these. */
export function foreignColumns(data: object): [name: string, cells: Value[]][] | undefined {
  if (Array.isArray(data)) {
    const names = new Set<string>();
    for (const row of data) {
      if (typeof row !== "object" || row === null || Array.isArray(row)) return undefined;
      for (const name in row) names.add(name);
    }
    return Array.from(names, (name) => [name, data.map((row) => cellOf(row[name]))]);
  }
  const table = data as ArrowTable & ArqueroTable;
  if (typeof table.columnNames === "function") {
    return table.columnNames().map((name) => [name, Array.from(table.array(name), cellOf)]);
  }
  if (typeof table.getChildAt !== "function") return undefined;
  return table.schema.fields.map(({ name, type }, k) => [
    name,
    Array.from(table.getChildAt(k) ?? [], arrowReader(type)),
  ]);
}

/** Arrow hands out a date as milliseconds, and a decimal without its point. */
function arrowReader(type: unknown): (value: unknown) => Value {
  const { typeId, scale = 0 } = type as { typeId: number; scale?: number };
  if (typeId === ARROW.decimal) return (value) => (value === null ? null : Number(`${value}e${-scale}`));
  const isDate = typeId === ARROW.date || typeId === ARROW.timestamp;
  return isDate ? (value) => cellOf(value === null ? null : new Date(Number(value))) : cellOf;
}

/** A date becomes ISO text, and an integer too large for a number keeps its digits as text. */
function cellOf(value: unknown): Value {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "");
  return typeof value === "object" && value !== null ? String(value) : (value as Value);
}
