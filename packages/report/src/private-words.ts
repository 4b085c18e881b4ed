import { isIdName, OPTIONS, type GivenOptions, type OptionTable } from "@tdroc/evaluate/internal";

/** What stands for the ids in a condition of `where`. */
export const ID_LIST = "IDS";

/**
 * Takes out of any text what a plan tells of people. Folders can name users, wards and machines, so a path becomes the
 * name of its file. A condition that keeps or drops subjects by their ids loses them.
 */
export function withoutPrivateWords(file: string, ...plans: readonly object[]): (text: string) => string {
  const given = plans as readonly GivenOptions[];
  const paths = [file, ...given.flatMap(pathsIn)];
  const shown = new Map<string, string>();
  for (const path of new Set(paths)) {
    const name = path.split(/[\\/]/).at(-1) ?? path;
    const isTaken = name !== path && (paths.includes(name) || [...shown.values()].includes(name));
    shown.set(path, isTaken ? `${shown.size}-${name}` : name);
  }
  for (const { where = [], id } of given) {
    for (const condition of [where as string | string[]].flat()) {
      const [start, column = ""] = /^(.*?)\s*!?=/.exec(condition) ?? [];
      if (column === id || isIdName(column)) shown.set(condition, start + ID_LIST);
    }
  }
  const longestFirst = [...shown].filter(([from, to]) => from !== to).sort(([a], [b]) => b.length - a.length);
  return (text) => longestFirst.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
}

export function isInput(key: string): boolean {
  return (OPTIONS as OptionTable)[key]?.value.control === "input";
}

/** Every path among the options, with those of saved models and of lists of columns. */
function pathsIn(options: GivenOptions): string[] {
  return Object.entries(options).flatMap(([key, value]): string[] => {
    if (key === "scores") return (value as GivenOptions[]).flatMap(pathsIn);
    const texts = [value].flat().filter((one) => typeof one === "string");
    if (isInput(key) || (key === "label" && "saved" in options && /\.json$/i.test(texts[0]))) return texts;
    return texts.flatMap((text) => text.match(/(?<=[(,]@)[^(),]+/g) ?? []);
  });
}
