import { setItems } from "@tdroc/core/internal";
import { usageError } from "./failure.js";
import { readText } from "./files/read.js";

const SET_IN_FORMULA = /(?<=\bcolumns\s*\()(?:`[^`]*`|[^`)])*(?=\))/g;

/** The items of a set of columns, with the names that each `@FILE` lists in its place. */
export function withLists(set: readonly string[]): string[] {
  return set.flatMap((item) => (item.startsWith("@") ? namesIn(item.slice(1)) : item));
}

/** A model in whose `columns(…)` each `@FILE` is written out. */
export function modelWithLists(model: string): string {
  return model.replace(SET_IN_FORMULA, (set) => {
    const items = setItems(set);
    return listPaths(items).length === 0
      ? set
      : withLists(items)
          .map((name) => `\`${name}\``)
          .join(",");
  });
}

/** The files that a set, or a model with sets, names. */
export function listPaths(given: readonly string[] | string): string[] {
  const items = typeof given === "string" ? (given.match(SET_IN_FORMULA) ?? []).flatMap(setItems) : given;
  return items.filter((item) => item.startsWith("@")).map((item) => item.slice(1));
}

function namesIn(path: string): string[] {
  const lines = readText(path).split(/[\r\n]+/);
  const names = lines.map((line) => line.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean);
  if (names.length === 0) throw usageError(`${path} lists no columns. Put one name on each line.`);
  return names;
}
