import { groupBy } from "@tdroc/core/internal";
import { MOST_LINES } from "./grid.js";

/** A key of the values of `fields`. Neighbouring items mostly share it, so a million items need few strings. */
export function keyBy<Item>(...fields: (keyof Item)[]): (item: Item) => string {
  let last: Item | undefined;
  let key = "";
  return (item) => {
    if (!fields.every((field) => last && last[field] === item[field]))
      key = JSON.stringify(fields.map((field) => item[field]));
    last = item;
    return key;
  };
}

/** All the items if a table has room for `most`. Otherwise evenly spaced ones from each series, with both its ends. */
export function thinned<Item>(
  items: readonly Item[],
  seriesOf: (item: Item) => unknown,
  most = MOST_LINES,
): readonly Item[] {
  if (items.length <= most) return items;
  const series = [...groupBy(items, seriesOf).values()];
  const room = Math.min(21, Math.max(3, Math.floor(MOST_LINES / series.length)));
  return series.flatMap((all) =>
    all.length <= room
      ? all
      : Array.from({ length: room }, (_, k) => all[Math.round((k * (all.length - 1)) / (room - 1))]),
  );
}
