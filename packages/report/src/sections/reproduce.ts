import { formatAnalysis, isIdName, OPTIONS, type GivenOptions, type OptionTable } from "@tdroc/evaluate/internal";
import { commandLine } from "../command-line.js";
import type { ReportPart } from "../document/document.js";

const TABLE: OptionTable = OPTIONS;
const ID_LIST = "IDS";

/** The command and the analysis file that make the report again. */
export async function reproductionParts(file: string, given: GivenOptions, command?: string): Promise<ReportPart[]> {
  const { plugins, ...options } = given;
  const kept = Object.entries(options).filter(
    ([key]) => TABLE[key]?.scope !== "run" && TABLE[key]?.value.control !== "output",
  );
  // A table that was given as an object has no path.
  const stored = Object.fromEntries(
    kept.map(([key, value]) => [key, isInput(key) && typeof value === "object" ? `${key}.csv` : value]),
  );
  const where =
    (options.where as string[] | undefined) &&
    [options.where as string[]].flat().map((condition) => withoutIds(condition, options.id));
  const analysis = await formatAnalysis({ ...stored, where });
  const line = `${commandLine("report", file, { plugins } as object)} --plan analysis.yaml --out report.html`;
  const masked = where?.some((condition) => condition.endsWith(ID_LIST))
    ? ` Put the subjects' ids in place of ${ID_LIST}.`
    : "";
  return [
    {
      kind: "paragraph",
      text: `With the analysis file below saved as analysis.yaml, beside the files that it names, run this command.${masked}`,
    },
    { kind: "code", text: command ?? line },
    { kind: "code", text: analysis.trimEnd() },
  ];
}

/** Every path among the options, with those of saved models and of lists of columns. */
export function pathsIn(options: GivenOptions): string[] {
  return Object.entries(options).flatMap(([key, value]): string[] => {
    if (key === "scores") return (value as GivenOptions[]).flatMap(pathsIn);
    const texts = [value].flat().filter((one) => typeof one === "string");
    if (isInput(key) || (key === "label" && "saved" in options && /\.json$/i.test(texts[0]))) return texts;
    return texts.flatMap((text) => text.match(/(?<=[(,]@)[^(),]+/g) ?? []);
  });
}

function isInput(key: string): boolean {
  return TABLE[key]?.value.control === "input";
}

/** A condition that keeps or drops subjects by name would tell who they are. */
function withoutIds(condition: string, id: unknown): string {
  const [, column = "", sign] = /^(.*?)(!?=)/.exec(condition) ?? [];
  return column.trim() === id || isIdName(column.trim()) ? `${column}${sign}${ID_LIST}` : condition;
}
