import { columnFinder, findColumn, type Warning } from "@tdroc/core/internal";
import type { ReadOptions } from "./file-table.js";
import { isDamaged, notText } from "./text.js";

/** Which columns of a file are stored. */
export interface ColumnChoice {
  /** The index of each, by its key in the table. */
  readonly indexes: Map<string, number>;
  /** The index of the column of ids, if the options name one. */
  readonly idIndex?: number;
  readonly warnings: Warning[];
}

/** Chooses among the `names` of a file those that the options ask for. */
export function chooseColumns(names: readonly string[], options: ReadOptions): ColumnChoice {
  const { columns, keep, id, allowAbsent } = options;
  const named = names.filter((name) => name !== "");
  const find = columnFinder(named);
  const places = new Map<string, number[]>();
  names.forEach((name, index) => places.get(name)?.push(index) ?? places.set(name, [index]));
  const indexOf = (name: string) => places.get(name)?.[0] ?? 0;

  const indexes = new Map<string, number>();
  const [idName] = (id !== undefined && find(id)) || [];
  const idIndex = id === undefined ? undefined : idName === undefined ? 0 : indexOf(idName);
  // Row names, as R and pandas write them, have no heading.
  const isRowNames = id !== undefined && idName === undefined && names[0] === "" && allowAbsent;
  if (id !== undefined && (idName !== undefined || allowAbsent))
    indexes.set(isRowNames ? id : names[idIndex ?? 0], idIndex ?? 0);
  const placed = (name: string, index: number) => `${name} (${options.transpose ? "row" : "column"} ${index + 1})`;
  for (const wanted of columns ?? []) {
    // One of several columns with one name goes by the name that a reading of them all gives it.
    const place = Number(/ (\d+)\)$/.exec(wanted)?.[1]) - 1;
    if (place in names && !places.has(wanted) && wanted === placed(names[place], place)) {
      indexes.set(wanted, place);
      continue;
    }
    const found = find(wanted);
    if (!found && /\P{ASCII}/u.test(wanted) && named.some(isDamaged)) throw notText(options, "in its header");
    if (!found && !allowAbsent) findColumn(named, wanted.split(",").find((part) => !find(part)) ?? wanted);
    for (const name of found ?? []) indexes.set(name, indexOf(name));
  }

  const warnings: Warning[] = [];
  for (const [name, alike] of columns && !keep ? [] : places) {
    if (name === "" || (columns && !keep?.(name))) continue;
    if (isDamaged(name)) throw notText(options, "in its header");
    for (const index of alike) indexes.set(alike.length > 1 ? placed(name, index) : name, index);
    if (alike.length === 1) continue;
    const message = `${alike.length} columns are named "${name}", so each has its position added to its name.`;
    if (warnings.length < 3) warnings.push({ code: "repeated-name", message });
  }
  const sorted = columns && !keep ? indexes : new Map([...indexes].sort((a, b) => a[1] - b[1]));
  return { indexes: sorted, idIndex: idName !== undefined || allowAbsent ? idIndex : undefined, warnings };
}
