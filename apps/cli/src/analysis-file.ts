import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { flagOf } from "@tdroc/core/internal";
import {
  formatAnalysis,
  isOfOtherOutput,
  OPTIONS,
  optionsOf,
  parseAnalysis,
  type CommandName,
  type GivenOptions,
  type OptionTable,
} from "@tdroc/evaluate/internal";
import { usageError } from "./failure.js";
import { PLOT_OPTIONS } from "./formats/figure.js";
import { destinationsOf } from "./files/destination.js";
import { readText } from "./files/read.js";
import { writeAll } from "./files/write.js";
import { inputPaths } from "./plan.js";
import { tell } from "./terminal.js";

const TABLE: OptionTable = OPTIONS;

/** The options of the analysis file at `path`, overridden by `flags`. Its paths start from its own folder. */
export async function underAnalysisFile(
  command: CommandName,
  path: string,
  flags: GivenOptions,
): Promise<GivenOptions> {
  const stored = Object.entries(await parseAnalysis<GivenOptions>(readText(path))).filter(
    ([key]) => flags[key] === undefined,
  );
  const options = optionsOf(command);
  const isDrawn = command === "report" || flags.plot !== undefined || stored.some(([key]) => key === "plot");
  const kept = stored.filter(([key, value]) => {
    if (!isDrawn && PLOT_OPTIONS.includes(key)) return false;
    if (isOfOtherOutput(command, key)) tell("Note", `tdroc ${command} passes over "${key}" in "${path}".`);
    else if (key === "plugins")
      throw usageError(`"${path}" names plug-ins, which run code. If you trust them, give each as --plugin.`);
    else if (!options[key] && value !== TABLE[key].neutral)
      throw usageError(`tdroc ${command} takes no "${key}". Remove it from "${path}".`);
    return options[key];
  });
  for (const kind of kept.flatMap(([key, scores]) =>
    key === "scores" ? (scores as object[]).flatMap(Object.keys) : [],
  )) {
    if (TABLE[kind]?.into && !options[kind])
      throw usageError(`tdroc ${command} takes no "${kind}". Remove it from "${path}".`);
  }
  const located = withPaths(Object.fromEntries(kept), (file, key) => {
    const leaves = isAbsolute(file) || join(file).split(sep)[0] === "..";
    if (leaves && TABLE[key].value.control === "output") {
      throw usageError(
        `"${path}" may write only within its own folder, not to "${file}". Give ${flagOf(key)} instead.`,
      );
    }
    return isAbsolute(file) || file === "-" ? file : join(dirname(path), file);
  });
  return { ...located, ...flags };
}

/** Checks that the analysis can be saved at `path`, and returns what saves it. Outputs are no part of it. */
export function analysisSaver(path: string, options: GivenOptions, data: readonly string[]): () => Promise<void> {
  const isOutput = (key: string) => TABLE[key].value.control === "output";
  const outputs = Object.entries(options).flatMap(([key, name]) =>
    isOutput(key) ? [[flagOf(key).slice(2), name]] : [],
  );
  const destinations = destinationsOf({ out: "-", ...Object.fromEntries(outputs) }, [...data, ...inputPaths(options)]);
  const analysis = Object.entries(options).filter(([key]) => !isOutput(key) && TABLE[key].scope !== "run");
  const located = withPaths(Object.fromEntries(analysis), (file) =>
    relative(resolve(dirname(path)), file).replaceAll(sep, "/"),
  );
  return async () => {
    const text = await formatAnalysis(located, /\.json$/i.test(path) ? "json" : "yaml");
    await writeAll([[destinations["save-plan"], [text]]]);
  };
}

function withPaths(options: GivenOptions, move: (path: string, key: string) => string): GivenOptions {
  const moved = Object.entries(options).map(([key, value]) => {
    if (key === "scores") return [key, (value as GivenOptions[]).map((score) => withPaths(score, move))];
    if (!["input", "output"].includes(TABLE[key]?.value.control)) return [key, value];
    return [key, Array.isArray(value) ? value.map((path) => move(path, key)) : move(value as string, key)];
  });
  return Object.fromEntries(moved);
}
