import { isMissing, type Cell, type Column } from "@tdroc/core/internal";
import type { FileTable } from "@tdroc/io";
import { unusedName } from "../formats/csv.js";
import { grid, type GridColumn } from "./grid.js";
import { rounded } from "./numbers.js";
import { counted, WIDTH } from "./words.js";

const MOST_SUBJECTS = 50;
const LONGEST_CELL = 30;

/**
 * The first subjects of a file that was read with `keepAll`: as many of its columns as fit, then the `added` ones.
 * The first column, which often names the subject, and the columns in use get their room before the others.
 */
export function subjectGrid(table: FileTable, added: ReadonlyMap<string, Column>): string {
  const { names, textRows = [], rowCount } = table;
  const top: string[][] = [];
  for (const cells of textRows) if (top.push(cells) === MOST_SUBJECTS) break;
  const rows = [...top.keys()];
  const widthOf = ({ head, cell }: GridColumn<number>) =>
    2 + Math.max(head.length, ...rows.map((row) => cell(row)?.length ?? 0));
  const results = [...added].map(([name, column]) => gridColumn(unusedName(name, names), column, rows));
  let room = WIDTH - results.reduce((width, column) => width + widthOf(column), 0);
  const isFavoured = (k: number) => k === 0 || Object.hasOwn(table.columns, names[k]);
  const own: GridColumn<number>[] = [];
  for (const k of [...names.keys()].sort((a, b) => +isFavoured(b) - +isFavoured(a))) {
    const column = gridColumn(
      names[k],
      top.map((cells) => cells[k]),
      rows,
    );
    if ((room -= widthOf(column)) < 0 && k > 0) break;
    own[k] = column;
  }
  const shown = own.filter(Boolean);
  const lines = grid(rows, [...shown, ...results], rowCount);
  if (shown.length === names.length) return lines;
  return `${lines}\n(${shown.length} of the file's ${counted(names.length, "column")}. --format csv gives them all.)`;
}

function gridColumn(head: string, column: Column, rows: readonly number[]): GridColumn<number> {
  const values = rows.map((row) => column[row]).filter((cell) => !isMissing(cell));
  const isWhole = values.every(Number.isInteger);
  const show = (cell: Cell) =>
    typeof cell === "number" && !isWhole ? rounded(cell, { estimate: 1 }) : shortened(String(cell));
  return {
    head: shortened(head),
    cell: (row) => (isMissing(column[row]) ? "" : show(column[row])),
    isText: values.every((cell) => Number.isNaN(Number(cell))),
  };
}

function shortened(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1)}…` : text;
}
