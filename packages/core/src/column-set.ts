import { columnFinder, findColumn } from "./column-name.js";
import { TdrocError } from "./errors.js";

/**
 * The columns that a set stands for, each once. An item is a name, or a pattern in which `*` is any text and `?` any one
 * character. A pattern gives its columns in the order of `names`, and passes over those in `taken`.
 */
export function matchColumns(names: readonly string[], set: readonly string[], taken: Iterable<string> = []): string[] {
  const find = columnFinder(names);
  const isTaken = new Set([...taken].flatMap((name) => find(name) ?? []));
  const found = set.flatMap((item) => {
    const named = find(item);
    if (named || !isPattern(item)) return named ?? findColumn(names, item);
    const matches = matchPattern(names, item);
    const free = matches.filter((name) => !isTaken.has(name));
    if (free.length > 0) return free;
    const problem =
      matches.length > 0
        ? `matches only columns that have another role, such as "${matches[0]}"`
        : `matches no column. The first are: ${names.slice(0, 12).join(", ")}`;
    throw new TdrocError("no-column", `The pattern "${item}" ${problem}.`);
  });
  if (found.length === 0) throw new TdrocError("usage", "A set of columns needs a name, or a pattern such as G*.");
  return [...new Set(found)];
}

/** The items of a set that is written as text: `G*, age`, with backquotes about a name that has a comma or a bracket. */
export function setItems(text: string): string[] {
  const items = text.match(/(?:`[^`]*`|[^,])+/g) ?? [];
  return items.map((item) => item.trim().replaceAll("`", "")).filter((item) => item !== "");
}

/** Whether an item of a set is a pattern, unless a column has that very name. */
export function isPattern(item: string): boolean {
  return /[*?]/.test(item);
}

/** As with a name, letter case counts unless nothing would match. */
export function matchPattern(names: readonly string[], pattern: string): string[] {
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const matching = (flags: string) => {
    const expression = new RegExp(`^${source}$`, flags);
    return names.filter((name) => expression.test(name));
  };
  const exact = matching("su");
  return exact.length > 0 ? exact : matching("isu");
}
