import { flagOf, groupBy } from "@tdroc/core/internal";
import { helpOf, optionsOf, type Option } from "@tdroc/evaluate/internal";
import type { Command } from "./command.js";
import { wrap } from "./text/words.js";

const MARGIN = " ".repeat(26);

/** An option as it is typed, with the name of its value. */
export function synopsisOf(key: string, { value }: Option): string {
  return [flagOf(key), value.placeholder].filter(Boolean).join(" ");
}

/** How a command is typed. */
export function usageOf(command: Command): string {
  return ["tdroc", command.name, ...command.arguments.map(({ name }) => name), "[OPTIONS]"].join(" ");
}

/** The help of a command: its examples, and the options of the common job. The others are only named, unless `isFull`. */
export function helpText(command: Command, isFull: boolean): string {
  const listed = Object.entries(optionsOf(command.name)).filter(([, { flag, hidden }]) => flag !== false && !hidden);
  const isRequired = ({ required }: Option) => required?.includes(command.name);
  const isMain = ([, option]: [string, Option]) => option.common || isRequired(option);
  const explained = ([key, option]: [string, Option]) =>
    entry(synopsisOf(key, option), helpOf(option) + (isRequired(option) ? " (required)" : ""));
  const words = command.arguments.map(({ name, help, choices }) =>
    entry(name, [help, choices?.join(", ")].filter(Boolean).join(": ")),
  );
  const groups = [
    ...groupBy(
      listed.filter((option) => !isMain(option)),
      ([, { group }]) => group,
    ),
  ];
  const named = groups.map(([group, options]) => entry(group, options.map(([key]) => flagOf(key)).join(" ")));
  const others = isFull
    ? groups.map(([group, options]) => [`${group}:`, ...options.map(explained)])
    : [groups.length > 0 ? ["More options, which --help-all explains:", ...named] : []];
  const blocks = [
    [`Usage: ${usageOf(command)}`],
    [wrap(plain(command.description))],
    examplesOf(command),
    ["Main options:", ...words, ...listed.filter(isMain).map(explained)],
    ...others,
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function examplesOf({ examples }: Command): string[] {
  const lines = Object.entries(examples).flatMap(([purpose, line]) => [`  # ${purpose}`, `  ${line}`]);
  const source = lines.join().includes(" pbc.csv --") ? " (`tdroc demo --save-data pbc.csv` writes their data)" : "";
  return [`Examples${source}:`, ...lines];
}

function entry(term: string, meaning: string): string {
  return wrap(`  ${term}  `.padEnd(MARGIN.length) + plain(meaning), MARGIN);
}

/** Help is written in Markdown, for the reference page. */
function plain(markdown: string): string {
  return markdown.replaceAll("`", "");
}
