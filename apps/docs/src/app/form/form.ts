import type { CurveKind } from "@tdroc/evaluate";
import {
  OPTIONS,
  optionsOf,
  TdrocError,
  withFlag,
  type GivenOptions,
  type Option,
  type OptionTable,
} from "@tdroc/evaluate/internal";
import type { Question } from "./questions.js";

/** All that was chosen, as it was typed. It outlives a change of file or of question, and holds no data. */
export interface Form {
  question: Question;
  curve: CurveKind;
  /** Whether follow-up is given by dates, in place of times. */
  usesDates: boolean;
  /** Each option's text, with a line for each time that its flag would be typed. */
  texts: Record<string, string>;
  scores: TypedScore[];
  /** How the values of other status columns were marked, for when one is chosen again. */
  marks: Record<string, Record<string, string>>;
}

export interface TypedScore {
  /** The key of the option that makes it, such as `marker`. */
  kind: string;
  /** The text that it has had as each kind. */
  texts: Record<string, string>;
  label?: string;
}

export const ALL_OPTIONS: OptionTable = OPTIONS;

export function emptyForm(): Form {
  return {
    question: "evaluate",
    curve: "roc",
    usesDates: false,
    texts: {},
    scores: [scoreOf("marker", "")],
    marks: {},
  };
}

export function scoreOf(kind: string, text: string): TypedScore {
  return { kind, texts: { [kind]: text } };
}

export function linesOf(text = ""): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** The options of a question that have a control. Those that name a file to write are buttons instead. */
export function controlsOf(question: Question): OptionTable {
  const hasControl = ([key, { flag, into, value }]: [string, Option]) =>
    flag !== false && !into && value.control !== "output" && key !== "plan" && key !== "format";
  return Object.fromEntries(Object.entries(optionsOf(question)).filter(hasControl));
}

/** The scores that are filled in, and that the question can use. */
export function scoresInUse({ question, scores }: Form): TypedScore[] {
  const options = optionsOf(question);
  const usable = scores.filter(({ kind, texts }) => options[kind] && !/^(-|[\w-]+:)?$/.test(texts[kind] ?? ""));
  return question === "survival" ? usable.slice(0, 1) : usable;
}

/** The options that a form gives to its question, or only those that are `wanted`. It throws at a malformed one. */
export function optionsOfForm(form: Form, wanted: (key: string, option: Option) => boolean = () => true): GivenOptions {
  let given: GivenOptions = {};
  for (const [key, option] of Object.entries(controlsOf(form.question))) {
    if (!wanted(key, option) || (form.usesDates ? ["time"] : ["start", "end"]).includes(key)) continue;
    // A measure or a condition that still waits for its value is not yet asked for.
    const lines = linesOf(form.texts[key]).filter((line) => !(option.value.isList && /[=<>]$/.test(line)));
    if (key === "measures") refuseDecimalCommas(lines);
    for (const line of lines) given = withFlag(given, key, option, line);
  }
  const scores = scoresInUse(form).map(({ kind, texts, label }) => ({ [kind]: texts[kind], ...(label && { label }) }));
  return scores.length > 0 && wanted("scores", ALL_OPTIONS.scores) ? { ...given, scores } : given;
}

/** Each measure has a line of its own, so a comma in one is not meant to start the next. */
function refuseDecimalCommas(measures: readonly string[]): void {
  const value = measures.find((measure) => measure.includes(","))?.replace(/^.*=/, "");
  if (value) throw new TdrocError("usage", `"${value}" has a comma. Give one number, with a point for its decimals.`);
}

/** The form that shows the options of an analysis file. */
export function formOf({ scores = [], ...given }: GivenOptions, { question, curve }: Form): Form {
  const texts = Object.entries(given).map(([key, value]) => {
    const { control, placeholder, format } = ALL_OPTIONS[key].value;
    if (!placeholder) return [key, value ? "on" : ""];
    const hasLines = key === "measures" || ["column", "status", "choice"].includes(control);
    return [key, (hasLines ? [value].flat() : (format?.(value as never) ?? [value])).join("\n")];
  });
  const typed = (scores as Record<string, string>[]).map(({ label, ...score }) => ({
    ...scoreOf(...Object.entries(score)[0]),
    label,
  }));
  const empty: Form = {
    ...emptyForm(),
    question: given.markers ? "screen" : question,
    curve,
    usesDates: given.start !== undefined,
  };
  return { ...empty, texts: Object.fromEntries(texts), scores: typed.length ? typed : empty.scores };
}
