import { formatAnalysis, OPTIONS, type GivenOptions, type OptionTable } from "@tdroc/evaluate/internal";
import { commandLine } from "../command-line.js";
import type { ReportPart } from "../document/document.js";
import { ID_LIST, isInput } from "../private-words.js";

const TABLE: OptionTable = OPTIONS;

/** The command and the analysis file that make the report again, with their text put through `hide`. */
export async function reproductionParts(
  file: string,
  given: GivenOptions,
  hide: (text: string) => string,
  command?: string,
): Promise<ReportPart[]> {
  const hidden = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(hidden);
    return typeof value === "string" ? hide(value) : value;
  };
  const hiddenIn = (options: object) =>
    Object.fromEntries(Object.entries(options).map(([key, value]) => [key, hidden(value)]));
  const stored = Object.entries(given).flatMap(([key, value]) => {
    if (TABLE[key]?.scope === "run" || TABLE[key]?.value.control === "output") return [];
    // A table that was given as an object has no path.
    if (isInput(key) && typeof value === "object" && !Array.isArray(value)) return [[key, `${key}.csv`]];
    return [[key, key === "scores" ? (value as object[]).map(hiddenIn) : hidden(value)]];
  });
  // Plug-ins run code, so an analysis file may not name them.
  const { plugins, ...options } = Object.fromEntries(stored);
  const analysis = await formatAnalysis(options);
  const line = `${commandLine("report", hide(file), { plugins })} --plan analysis.yaml --out report.html`;
  const ids = analysis.includes(`=${ID_LIST}`) ? `, put the subjects' ids in place of ${ID_LIST},` : ",";
  return [
    {
      kind: "paragraph",
      text: `Save the analysis file below as analysis.yaml, beside the data${ids} and run this command.`,
    },
    { kind: "code", text: command ?? line },
    { kind: "code", text: analysis.trimEnd() },
  ];
}
