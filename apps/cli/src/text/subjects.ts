import { isMissing, type Cell, type Column } from "@tdroc/core";
import type { FileTable } from "@tdroc/io";
import { unusedName } from "../formats/csv.js";
import { grid, type GridColumn } from "./grid.js";
import { rounded } from "./numbers.js";
import { counted, WIDTH } from "./words.js";

const MOST_SUBJECTS = 50;
const LONGEST_CELL = 30;

/** The first subjects of a file that was read with `keepAll`: as many of its columns as fit, then the `added` ones. */
export function subjectGrid({ names, text = [], rowCount }: FileTable, added: ReadonlyMap<string, Column>): string {
  const rows = Array.from({ length: Math.min(rowCount, MOST_SUBJECTS) }, (_, row) => row);
  const widthOf = ({ head, cell }: GridColumn<number>) =>
    2 + Math.max(head.length, ...rows.map((row) => cell(row)?.length ?? 0));
  const results = [...added].map(([name, column]) => gridColumn(unusedName(name, names), column, rows));
  let room = WIDTH - results.reduce((width, column) => width + widthOf(column), 0);
  const own: GridColumn<number>[] = [];
  for (const [k, cells] of text.entries()) {
    const column = gridColumn(names[k], cells, rows);
    if ((room -= widthOf(column)) < 0 && own.length > 0) break;
    own.push(column);
  }
  const table = grid(rows, [...own, ...results], rowCount);
  if (own.length === names.length) return table;
  return `${table}\n(${own.length} of the file's ${counted(names.length, "column")}. --format csv gives them all.)`;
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
