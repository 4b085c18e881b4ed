import { pathToFileURL } from "node:url";
import { OPTIONS, type GivenOptions, type OptionTable, type Plan } from "@tdroc/evaluate/internal";
import { listPaths, modelWithLists, withLists } from "./column-lists.js";
import { checkReadable, readText } from "./files/read.js";

/** The options of one scope of the table. */
export function inScope(scope: "read" | "write" | undefined, options: object): GivenOptions {
  return Object.fromEntries(Object.entries(options).filter(([key]) => (OPTIONS as OptionTable)[key]?.scope === scope));
}

/** The options that the libraries read, with saved models as their text and plug-ins as URLs. */
export function planOf<Options extends object>(options: Options): Options {
  const plan = { ...inScope(undefined, options) };
  const { scores, plugins } = options as Partial<Plan>;
  const read = ({ load, label = load }: Record<string, string>) => ({ saved: readText(load), label });
  if (scores) plan.scores = scores.map((score) => ("load" in score ? read(score as never) : listed(score)));
  if (plan.markers) plan.markers = withLists(plan.markers as string[]);
  for (const path of plugins ?? []) checkReadable(String(path));
  if (plugins) plan.plugins = plugins.map((path) => pathToFileURL(String(path)).href);
  return plan as Options;
}

/** A model keeps the name that was typed, however long its lists. */
function listed(score: Plan["scores"][number]) {
  if (!("model" in score) || typeof score.model !== "string" || listPaths(score.model).length === 0) return score;
  return { label: score.model, ...score, model: modelWithLists(score.model) };
}

/** The paths that the options name as files to read. */
export function inputPaths(options: object): string[] {
  return Object.entries(options).flatMap(([key, value]) => {
    if (key === "markers" || key === "model") return listPaths(value);
    if (key === "scores") return (value as object[]).flatMap(inputPaths);
    return (OPTIONS as OptionTable)[key]?.value.control === "input" ? value : [];
  });
}
