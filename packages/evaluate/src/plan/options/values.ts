import { checkChoice, checkCount } from "@tdroc/core/internal";
import { usage } from "../usage.js";

/** What an option holds. */
export interface ValueType<Value = unknown> {
  /** What a form should offer for it. */
  readonly control: "switch" | "text" | "column" | "status" | "terms" | "number" | "choice" | "input" | "output";
  /** What it is called in the help. A switch has no value to call anything. */
  readonly placeholder?: string;
  /** The words that it may be, each with a short gloss or "". */
  readonly choices?: Readonly<Record<string, string>>;
  /** Whether it holds several items. Its flag may then be repeated. */
  readonly isList?: boolean;
  /** Its JSON Schema. */
  readonly schema: object;
  /** The value of a text that was typed. */
  parse(text: string, flag: string): Value;
  /** The texts that give a value, one for each time that the flag is typed. Default: the value as it prints. */
  format?(value: never): string[];
  /** Throws a usage error if a value from a plan or an analysis file is not of this type. */
  check(value: unknown, flag: string): void;
}

const DECIMAL_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A check that `holds`, whose error says what the value must be. */
export function mustBe(what: string, holds: (value: unknown) => boolean): ValueType["check"] {
  return (value, flag) => {
    if (holds(value)) return;
    throw usage(`${flag} must be ${what}, not ${typeof value === "number" ? value : JSON.stringify(value)}.`);
  };
}

/** On or off. */
export const toggle: ValueType<boolean> = {
  control: "switch",
  schema: { type: "boolean" },
  parse: () => true,
  check: mustBe("true or false", (value) => typeof value === "boolean"),
};

/** Any text. */
export function text(placeholder: string, control: ValueType["control"] = "text"): ValueType<string> {
  const check = mustBe(control === "column" ? "the name of a column" : "text", (value) => typeof value === "string");
  return { control, placeholder, schema: { type: "string" }, parse: (value) => value, check };
}

export const column = text("COL", "column");
export const terms = text("TERMS", "terms");
/** The path of a file that is read. No output may replace it. */
export const inputFile = text("FILE", "input");
/** The path of a file that is written. */
export const outputFile = text("FILE", "output");

/** A value of a column, such as a status. */
export const cell: ValueType<string | number | boolean> = {
  ...text("V", "status"),
  schema: { type: ["string", "number", "boolean"] },
  check: mustBe("a value of the column", (value) => ["string", "number", "boolean"].includes(typeof value)),
};

/** A finite number. Unlike `Number`, it refuses blanks and hexadecimals. Whoever uses it checks its range. */
export function number(placeholder: string, what = "a number"): ValueType<number> {
  const check = mustBe(what, Number.isFinite);
  const parse = (typed: string, flag: string) => {
    const value = DECIMAL_NUMBER.test(typed.trim()) ? Number(typed) : typed;
    check(value, flag);
    return value as number;
  };
  return { control: "number", placeholder, schema: { type: "number" }, parse, check };
}

/** A whole number within limits. */
export function integer(placeholder: string, minimum = 0, maximum = Number.MAX_SAFE_INTEGER): ValueType<number> {
  const schema = { type: "integer", minimum, maximum };
  const check = (value: unknown, flag: string) => checkCount(flag, value, minimum, maximum);
  const real = number(placeholder, "a whole number");
  return { ...real, schema, check, parse: (typed, flag) => check(real.parse(typed, flag), flag) };
}

/** One of a few words, given as a list or with a gloss for each. */
export function choice<const Word extends string>(
  given: readonly Word[] | Readonly<Record<Word, string>>,
  placeholder = "NAME",
): ValueType<Word> {
  const choices = Array.isArray(given) ? Object.fromEntries(given.map((word) => [word, ""])) : given;
  const words = Object.keys(choices) as Word[];
  const check = (value: unknown, flag: string) => checkChoice(flag, value, words);
  return { control: "choice", placeholder, choices, schema: { enum: words }, parse: check, check };
}

/** A value of `type`, or one of a few words. */
export function orWord<Value, const Word extends string>(
  type: ValueType<Value>,
  ...words: Word[]
): ValueType<Value | Word> {
  const isWord = (value: unknown): value is Word => words.includes(value as Word);
  const named = (flag: string) => `${flag}, unless it is ${words.join(" or ")},`;
  return {
    ...type,
    choices: choice(words).choices,
    schema: { anyOf: [type.schema, { enum: words }] },
    parse: (typed, flag) => (isWord(typed) ? typed : type.parse(typed, named(flag))),
    check: (value, flag) => isWord(value) || type.check(value, named(flag)),
  };
}

/** Several values, one for each time that the flag is typed. */
export function repeatable<Value>(item: ValueType<Value>): ValueType<readonly Value[]> {
  return {
    ...item,
    isList: true,
    schema: { type: "array", items: item.schema },
    parse: (typed, flag) => [item.parse(typed, flag)],
    format: (values: never[]) => values.flatMap((value) => item.format?.(value) ?? String(value)),
    check(values, flag) {
      mustBe("an array", Array.isArray)(values, flag);
      for (const value of values as unknown[]) item.check(value, `Each of ${flag}`);
    },
  };
}

/** Several values, typed with commas between them. */
export function list<Value>(item: ValueType<Value>): ValueType<readonly Value[]> {
  const many = repeatable(item);
  return {
    ...many,
    placeholder: `${item.placeholder},…`,
    parse(typed, flag) {
      const items = typed.split(",").map((part) => part.trim());
      if (items.includes("")) throw usage(`${flag} has an empty item in "${typed}". Remove the extra comma.`);
      return items.map((part) => item.parse(part, flag));
    },
    format: (values: never[]) => (values.length > 0 ? [`${many.format?.(values as never)}`] : []),
  };
}

/** A {@link list}, for which a plan may also give one value without its array. */
export function oneOrMore<Value>(item: ValueType<Value>): ValueType<Value | readonly Value[]> {
  const many = list(item);
  return {
    ...many,
    schema: { anyOf: [item.schema, many.schema] },
    format: (value) => many.format?.([value].flat() as never) ?? [],
    check: (value, flag) => [value].flat().forEach((one) => item.check(one, flag)),
  };
}
