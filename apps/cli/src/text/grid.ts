import stringWidth from "string-width";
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

/** Items as aligned columns. If they are fewer than `total`, or too many to print, it says how to get them all. */
export function grid<Item>(items: readonly Item[], columns: readonly GridColumn<Item>[], total = items.length): string {
  if (items.length === 0) return "";
  const shown = items.slice(0, MOST_LINES);
  const filled = columns.flatMap(({ head, cell, isText }) => {
    const cells = shown.map((item) => printable(cell(item) ?? ""));
    if (cells.every((text) => text === "")) return [];
    return [padded([printable(head), ...(isText ? cells : alignPoints(cells))], isText)];
  });
  const text = filled[0]
    .map((_, line) =>
      filled
        .map((cells) => cells[line])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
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

function padded(cells: readonly string[], toLeft = false): string[] {
  // Measuring accents, wide characters and emoji is slow to start, and seldom needed.
  const widths = cells.map((cell) => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell)));
  const widest = Math.max(...widths);
  return cells.map((cell, line) => {
    const gap = " ".repeat(widest - widths[line]);
    return toLeft ? cell + gap : gap + cell;
  });
}
