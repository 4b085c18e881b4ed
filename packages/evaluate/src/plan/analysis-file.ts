import { flagOf, nearestName, TdrocError } from "@tdroc/core/internal";
import { asTyped, withFlag } from "./flags.js";
import type { CommandName } from "./options/commands.js";
import type { GivenOptions, Option, OptionTable } from "./options/option.js";
import { helpOf, OPTIONS } from "./options/table.js";
import type { Plan } from "./plan.js";
import { usage } from "./usage.js";

/** A file without a version is of this one. A later one needs a migration here, and the old fixture stays. */
const VERSION = 1;
const STORED: OptionTable = Object.fromEntries(
  Object.entries<Option>(OPTIONS).filter(([, { stored }]) => stored ?? true),
);
const SCORE_KINDS = Object.keys(STORED).filter((key) => STORED[key].into === "scores");

/**
 * The options that an analysis file holds, in YAML or JSON, each checked. A value may also be written as it is typed on
 * the command line. Files stay paths, so a saved model is `{ load: path }`.
 * @example await evaluate(table, await parseAnalysis(text))
 */
export async function parseAnalysis<Options = Plan>(text: string): Promise<Options> {
  const { version = VERSION, ...entries } = await readYaml(text);
  if (version !== VERSION) {
    throw new TdrocError("bad-file", `The analysis file is of version ${version}, and this tdroc reads ${VERSION}.`);
  }
  let options: GivenOptions = {};
  for (const [key, value] of Object.entries(entries)) {
    if (key !== "$schema" && value !== null) options = withEntry(options, key, value);
  }
  return options as Options;
}

/** The text of an analysis file. A saved model's label stands for its path, and an object's name for the object. */
export async function formatAnalysis(options: object, format: "yaml" | "json" = "yaml"): Promise<string> {
  const given = options as GivenOptions;
  const keys = Object.keys(STORED).filter((key) => given[key] !== undefined);
  const file = { version: VERSION, ...Object.fromEntries(keys.map((key) => [key, storedValue(key, given[key])])) };
  return format === "json" ? `${JSON.stringify(file, null, 2)}\n` : (await import("./yaml.js")).stringify(file);
}

/** The JSON Schema of an analysis file, for editors. */
export function analysisSchema(): object {
  const described = (option: Option, schema: object) => ({
    title: option.label,
    description: helpOf(option),
    ...schema,
  });
  const kinds = SCORE_KINDS.map((kind) => [kind, described(STORED[kind], STORED[kind].value.schema)]);
  const score = { type: "object", properties: { ...Object.fromEntries(kinds), label: { type: "string" } } };
  const properties = Object.entries(STORED).map(([key, option]) => {
    const { schema, control, isList } = option.value;
    if (key === "scores")
      return [key, described(option, { type: "array", items: { ...score, additionalProperties: false } })];
    const mayBeTyped = isList || control === "text";
    return [key, described(option, mayBeTyped ? { anyOf: [schema, { type: ["string", "number"] }] } : schema)];
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "tdroc analysis file",
    type: "object",
    properties: { $schema: { type: "string" }, version: { const: VERSION }, ...Object.fromEntries(properties) },
    additionalProperties: false,
  };
}

/** Whether an option of other commands can be passed over by this one, since it changes no number. */
export function isOfOtherOutput(command: CommandName, key: string): boolean {
  const { commands, scope, group } = STORED[key];
  return !commands.includes(command) && (scope === "write" || group === OPTIONS.measures.group);
}

async function readYaml(text: string): Promise<GivenOptions> {
  const { parse } = await import("./yaml.js");
  let content: unknown;
  try {
    content = parse(text, { logLevel: "error" });
  } catch (cause) {
    const problem = (cause as Error).message.split(":\n")[0];
    throw new TdrocError("bad-file", `The analysis file is not valid YAML or JSON: ${problem}.`, { cause });
  }
  if (typeof content === "object" && content !== null && !Array.isArray(content)) return content as GivenOptions;
  throw new TdrocError("bad-file", 'An analysis file has an option on each line, as in "time: days".');
}

function withEntry(options: GivenOptions, key: string, value: unknown): GivenOptions {
  if (!Object.hasOwn(STORED, key)) {
    const nearest = nearestName(Object.keys(STORED), key);
    throw usage(`An analysis file has no option "${key}".${nearest ? ` Did you mean "${nearest}"?` : ""}`);
  }
  const option = STORED[key];
  if (option.into)
    return [value].flat().reduce<GivenOptions>((all, one) => withFlag(all, key, option, `${one}`), options);
  if (key === "scores") return { ...options, scores: [options.scores ?? [], [value].flat().map(scoreOf)].flat() };
  const isTyped = typeof value === "string" || (typeof value === "number" && option.value.control !== "status");
  if (isTyped && option.value.placeholder) return withFlag(options, key, option, String(value));
  option.value.check(value, flagOf(key));
  return { ...options, [key]: value };
}

function scoreOf(score: unknown): object {
  const keys = typeof score === "object" && score !== null ? Object.keys(score).filter((key) => key !== "label") : [];
  const texts = Object.entries(score ?? {}).map(([key, text]) => [key, typeof text === "object" ? "" : String(text)]);
  if (keys.length === 1 && SCORE_KINDS.includes(keys[0]) && texts.every(([, text]) => text)) {
    return Object.fromEntries(texts);
  }
  throw usage(`A score has one of ${SCORE_KINDS.join(", ")}, as in "- marker: bili", not ${JSON.stringify(score)}.`);
}

function storedValue(key: string, value: unknown): unknown {
  if (key === "scores") return (value as GivenOptions[]).map(asTyped);
  if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
  const plain = (item: unknown) => (typeof item === "object" ? STORED[key].value.format?.([item] as never)[0] : item);
  return Array.isArray(value) ? value.map(plain) : value;
}
