import {
  columnOf,
  isMissing,
  placeOf,
  positionsWhere,
  selectCells,
  selectOrigin,
  TdrocError,
  typed,
  type Column,
  type Places,
  type Table,
} from "@tdroc/core/internal";
import { type Layouts, otherLayouts } from "./repeated-ids.js";
import { firstRowsOf, shortIds } from "./same-ids.js";
import { ID_SUFFIX, type RowOptions } from "./subject-options.js";

/** One row for each id, with the values that its rows have between them. `kept` is the first of each one's rows. */
export function mergeById(
  table: Table,
  id: string,
  { idPrefix, layouts }: RowOptions & { readonly layouts?: Layouts },
  advice?: string,
): { table: Table; kept?: Int32Array } {
  const idCells = columnOf(table, id);
  const ids = shortIds(idCells, idPrefix);
  const first = firstRowsOf(ids);
  if (!first) return { table };
  const kept = positionsWhere(first.length, (row) => first[row] === row);
  const later = positionsWhere(first.length, (row) => first[row] !== row);
  const subjectOf = new Int32Array(first.length);
  kept.forEach((row, subject) => (subjectOf[row] = subject));

  const origin = selectOrigin(table.origin, kept);
  const byColumn = new Map<string, Places>(origin.byColumn);
  const columns = Object.entries(table.columns).map(([name, column]): [string, Column] => {
    let rows = kept;
    for (const row of column === idCells || name === ID_SUFFIX ? [] : later) {
      const subject = subjectOf[first[row]];
      const known = column[rows[subject]];
      if (isMissing(column[row]) || column[row] === known) continue;
      if (!isMissing(known)) throw disagreement(table, name, String(ids[row]), [rows[subject], row], advice, layouts);
      if (rows === kept) rows = kept.slice();
      rows[subject] = row;
    }
    const places = table.origin?.byColumn?.get(name) ?? (table.origin && { ...table.origin, byColumn: undefined });
    if (rows !== kept) byColumn.set(name, selectOrigin(places, rows));
    return [name, selectCells(column, rows)];
  });
  const merged = { columns: Object.fromEntries(columns), rowCount: kept.length, origin: { ...origin, byColumn } };
  return { table: merged, kept };
}

function disagreement(
  table: Table,
  name: string,
  id: string,
  rows: readonly number[],
  advice?: string,
  layouts?: Layouts,
): TdrocError {
  const [one, other] = rows.map((row) => `"${String(table.columns[name][row])}" at ${placeOf(table, row, name)}`);
  const problem = `The rows of subject "${id}" disagree in column "${name}": ${one}, but ${other}.`;
  return new TdrocError(
    "bad-value",
    `${problem} ${advice ?? suffixAdvice(table, rows) ?? otherLayouts(table.names, layouts)}`,
  );
}

/** Where the rows are two samples of the joined table, such as a tumour and normal tissue, the way to keep one kind. */
function suffixAdvice({ columns }: Table, rows: readonly number[]): string | undefined {
  if (!Object.hasOwn(columns, ID_SUFFIX)) return undefined;
  const all = Array.from(columns[ID_SUFFIX], (suffix) => String(suffix ?? ""));
  const suffixes = rows.map((row) => all[row]);
  const at = suffixes[0].split("").findIndex((letter, k) => letter !== suffixes[1][k]);
  if (at < 0) return undefined;
  // A number is kept whole, as the 01 and 11 of TCGA's barcodes.
  const starts = suffixes.map((suffix) => suffix.slice(0, at) + (/^\d+|^./.exec(suffix.slice(at))?.[0] ?? ""));
  const [count, otherCount] = starts.map((start) => all.filter((suffix) => suffix.startsWith(start)).length);
  const condition = typed(`${ID_SUFFIX}=${starts[+(otherCount > count)]}*`);
  return `Their ids end in "${suffixes[0]}" and "${suffixes[1]}". To keep only the commoner kind, give --where ${condition}.`;
}
