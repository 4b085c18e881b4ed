import { groups } from "d3-array";
import type { TablePart } from "../document/document.js";
import { distinct } from "../format.js";

export interface TableColumn<Item> {
  readonly heading: string;
  cell(item: Item): string | undefined;
}

export interface TablePlan<Item> {
  readonly caption: string;
  /** The column of names, and then those of numbers. One with nothing in it is dropped. */
  readonly columns: readonly TableColumn<Item>[];
  /** The heading that an item stands under. */
  runOf?(item: Item): string;
  footnoteOf?(item: Item): string | undefined;
  readonly notes?: readonly (string | false | undefined)[];
}

export function tableOf<Item>(items: readonly Item[], plan: TablePlan<Item>): TablePart {
  const { caption, columns, runOf = () => "", footnoteOf = () => undefined, notes = [] } = plan;
  const shown = [columns[0], ...filledColumns(items, columns.slice(1))];
  const runs = groups(items, runOf);
  const footnotes = distinct(runs.flatMap(([, members]) => members.map(footnoteOf)));
  const markOf = (text: string | undefined) => (text === undefined ? undefined : letters(footnotes.indexOf(text)));
  return {
    kind: "table",
    caption,
    headings: shown.map(({ heading }) => heading),
    runs: runs.map(([heading, members]) => ({
      heading,
      rows: members.map((item) => ({
        cells: shown.map(({ cell }) => cell(item) ?? ""),
        mark: markOf(footnoteOf(item)),
      })),
    })),
    notes: [
      ...footnotes.map((text) => ({ mark: markOf(text), text })),
      ...notes.flatMap((text) => (text ? { text } : [])),
    ],
  };
}

export function filledColumns<Item>(
  items: readonly Item[],
  columns: readonly TableColumn<Item>[],
): TableColumn<Item>[] {
  return columns.filter(({ cell }) => items.some((item) => cell(item) !== undefined));
}

/** a to z, and then aa, ab and so on. */
function letters(index: number): string {
  return (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}
