import CliTable from "cli-table3";
import { counted, printable, thousands, wrap } from "./words.js";

/** One column of a table for people. */
export interface GridColumn<Item> {
  /** Its heading. */
  readonly head: string;
  /** Its text for an item. A column that is empty throughout is left out. */
  readonly cell: (item: Item) => string | undefined;
  /** Whether it holds words, which go to the left. Numbers go to the right, with their decimal points in line. */
  readonly isText?: boolean;
}

/** No table for people is longer than this. */
export const MOST_LINES = 200;

const EDGES =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid";
const NO_BORDERS = { ...Object.fromEntries(EDGES.split(" ").map((edge) => [edge, ""])), middle: "  " };

/** Items as aligned columns. If they are fewer than `total`, or too many to print, it says how to get them all. */
export function grid<Item>(items: readonly Item[], columns: readonly GridColumn<Item>[], total = items.length): string {
  if (items.length === 0) return "";
  const shown = items.slice(0, MOST_LINES);
  const filled = columns
    .map(({ head, cell, isText }) => {
      const cells = shown.map((item) => printable(cell(item) ?? ""));
      return { head: printable(head), isText, cells: isText ? cells : alignPoints(cells) };
    })
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
  const table = new CliTable({
    head: filled.map(({ head }) => head),
    colAligns: filled.map(({ isText }) => (isText ? "left" : "right")),
    chars: NO_BORDERS,
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  table.push(...shown.map((_, line) => filled.map(({ cells }) => cells[line])));
  const text = table.toString().replace(/ +$/gm, "");
  if (shown.length === total) return text;
  return `${text}\n(${thousands(shown.length)} of ${counted(total, "row")}. --format csv or json gives them all.)`;
}

/** Labelled statements, with the labels in a margin. Those without text are left out. */
export function facts(statements: Readonly<Record<string, string | readonly string[] | undefined | false>>): string {
  const margin = " ".repeat(11);
  return Object.entries(statements)
    .flatMap(([label, text]) =>
      [text || []].flat().map((line, k) => wrap((k === 0 ? label.padEnd(margin.length) : margin) + line, margin)),
    )
    .join("\n");
}

/** A block under its title, or nothing if the block is empty. */
export function titled(title: string, block: string): string {
  return block && `${wrap(title)}\n${block}`;
}

function alignPoints(cells: readonly string[]): string[] {
  const tails = cells.map((cell) => /^[-<]?\d+(\.\d+)?$/.exec(cell)).map((match) => match && (match[1]?.length ?? 0));
  const longest = Math.max(...tails.map((tail) => tail ?? 0));
  return cells.map((cell, line) => cell + " ".repeat(longest - (tails[line] ?? longest)));
}
