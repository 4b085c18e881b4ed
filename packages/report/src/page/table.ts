import { markup, type Content, type Markup } from "../markup.js";

export interface Column<Item> {
  readonly heading: string;
  readonly isNumber?: boolean;
  cell(item: Item): string | undefined;
}

/** A table of the columns that have anything in them. */
export function table<Item>(items: readonly Item[], columns: readonly Column<Item>[]): Markup {
  const shown = filledColumns(items, columns);
  const align = ({ isNumber }: Column<Item>) => isNumber && markup` class="number"`;
  const head = shown.map((column) => markup`<th scope="col"${align(column)}>${column.heading}</th>`);
  const body = items.map(
    (item) =>
      markup`<tr>${shown.map((column) => markup`<td${align(column)}>${breakable(column.cell(item))}</td>`)}</tr>\n`,
  );
  return markup`<div class="table"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>\n`;
}

export function filledColumns<Item>(items: readonly Item[], columns: readonly Column<Item>[]): Column<Item>[] {
  return columns.filter(({ cell }) => items.some((item) => cell(item) !== undefined));
}

/** Lets a long formula wrap between its terms. */
function breakable(text = ""): Content {
  return text.split(/(?<=\+)/).map((part, k) => (k === 0 ? part : markup`<wbr>${part}`));
}
