import { pathToFileURL } from "node:url";
import type { Score } from "@tdroc/evaluate";
import { usageError } from "./failure.js";
import { checkReadable, readText } from "./files/read.js";
import { INPUT, OUTPUT, PLOT, type ScoreOption } from "./options/groups.js";

const SHELL_OPTIONS = { ...INPUT, ...OUTPUT, ...PLOT, threads: true };

type Planned<Options> = Omit<Options, keyof typeof SHELL_OPTIONS | "plugins"> & { plugins?: string[] };

/** The options that the libraries read, with plug-ins as URLs: all but those about files and threads, and `others`. */
export function planOf<Options extends object, Other extends keyof Options & string = never>(
  options: Options & { plugins?: readonly string[] },
  ...others: Other[]
): Planned<Omit<Options, Other>> {
  const dropped = [...Object.keys(SHELL_OPTIONS), ...others];
  const plan = Object.fromEntries(Object.entries(options).filter(([name]) => !dropped.includes(name)));
  options.plugins?.forEach(checkReadable);
  if (options.plugins) plan.plugins = options.plugins.map((path) => pathToFileURL(path).href);
  return plan as Planned<Omit<Options, Other>>;
}

/** The plan of an analysis of scores, with its saved models read. */
export function scoredPlanOf<Options extends { scores?: readonly ScoreOption[] }>(
  options: Options,
): Planned<Omit<Options, "scores">> & { scores: Score[] } {
  if (!options.scores) throw usageError("Say what to evaluate, with --marker, --risk, --model or --load.");
  const scores = options.scores.map((score) =>
    "load" in score ? { saved: readText(score.load), label: score.load } : score,
  );
  return { ...planOf(options, "scores"), scores };
}
