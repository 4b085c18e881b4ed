import type { Cell, Column } from "@tdroc/core";
import type { CellSheet } from "@tdroc/evaluate/internal";
import type { FileTable } from "@tdroc/io";

/** A file that was read with `keepAll`, cell for cell as it was, with further columns on its right. */
export function sheetBeside(table: FileTable, added: ReadonlyMap<string, Column>): CellSheet & { isCopied: true } {
  return {
    isCopied: true,
    header: [...table.names, ...[...added.keys()].map((name) => unusedName(name, table.names))],
    rows: rowsBeside(table.textRows ?? [], [...added.values()]),
  };
}

function* rowsBeside(rows: Iterable<readonly Cell[]>, columns: readonly Column[]): Generator<Cell[]> {
  let row = 0;
  for (const own of rows) {
    const cells = [...own];
    for (const column of columns) cells.push(column[row]);
    yield cells;
    row++;
  }
}

/** Rows that are one for each subject, as the columns to set beside its file. The file's other rows stay empty. */
export function columnsOfRows<Row extends { row: number }>(rows: readonly Row[]): Map<string, Column> {
  const fields = Object.keys(rows[0] ?? {}).filter((field) => field !== "row");
  const columnOf = (field: string) => {
    const cells: Cell[] = [];
    for (const row of rows) cells[row.row - 1] = row[field as keyof Row] as Cell;
    return cells;
  };
  return new Map(fields.map((field) => [field, columnOf(field)]));
}

/** Says which of the `added` columns go by another name, because the file has theirs. */
export function renamingNotes({ names }: FileTable, added: ReadonlyMap<string, Column>): string[] {
  return [...added.keys()]
    .filter((name) => unusedName(name, names) !== name)
    .map(
      (name) => `The file has a column "${name}" already. It is kept, and the new one is "${unusedName(name, names)}".`,
    );
}

/** `name`, or `name_2` and so on if the file has such a column already. */
export function unusedName(name: string, names: readonly string[]): string {
  const taken = new Set(names.map((other) => other.toLowerCase()));
  let unused = name;
  for (let copy = 2; taken.has(unused.toLowerCase()); copy++) unused = `${name}_${copy}`;
  return unused;
}
