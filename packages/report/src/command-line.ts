import { TdrocError, type FitPlan, type Plan, type Score, type SurvivalPlan } from "@tdroc/evaluate";

/**
 * The `tdroc` command that runs a plan on a file, quoted for a POSIX shell. A saved model's label stands for its path.
 * A model or a measure that was given as an object appears by name, so it needs a `--plugin` that exports it.
 * @param command The words after `tdroc`, such as `report` or `curve roc`.
 * @param file The path of the data, or `-` for standard input.
 * @param plan The analysis. Its `curves` are left out, since the command decides them.
 */
export function commandLine(command: string, file: string, plan: Plan | FitPlan | SurvivalPlan): string {
  const path = /^-./.test(file) ? `./${file}` : file;
  const options = Object.entries(plan).flatMap(([key, value]) => wordsOf(key, value));
  return ["tdroc", ...command.split(" "), path, ...options].map(quote).join(" ");
}

function wordsOf(key: string, value: unknown): string[] {
  if (value === undefined || key === "curves") return [];
  if (key === "scores") return (value as Score[]).flatMap(scoreWords);
  if (key === "plugins") return (value as unknown[]).flatMap((plugin) => option("plugin", String(plugin)));
  const name = key === "measures" ? "measure" : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (typeof value === "boolean" && key !== "cause" && key !== "censored") return value ? [`--${name}`] : [];
  const items = [value].flat().map(nameOf);
  return items.length > 0 ? option(name, items.join(",")) : [];
}

function scoreWords(score: Score): string[] {
  if ("marker" in score) return option("marker", score.marker);
  if ("risk" in score) return option("risk", score.risk);
  if ("saved" in score) return option("load", score.label ?? "model.json");
  return option("model", nameOf(score.model) + (score.formula === undefined ? "" : `:${score.formula}`));
}

function nameOf(value: unknown): string {
  if (typeof value !== "object") return String(value);
  if (value !== null && "name" in value) return String(value.name);
  throw new TdrocError("usage", `A plan cannot hold ${JSON.stringify(value)} as the value of an option.`);
}

/** A value that starts with a minus sign is joined to its option, or it would be read as another. */
function option(name: string, value: string): string[] {
  return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
}

function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
