import { flagOf } from "@tdroc/core/internal";
import type { GivenOptions, Option, OptionTable } from "./options/option.js";
import { OPTIONS } from "./options/table.js";
import { usage } from "./usage.js";

/** `given`, with the value of one more appearance of a flag, or of the text in its control. */
export function withFlag(given: GivenOptions, key: string, { value: type, into }: Option, text = ""): GivenOptions {
  const flag = flagOf(key);
  if (type.placeholder && (text === "" || /^--[a-z]/.test(text))) {
    throw usage(`${flag} needs a value, as in ${flag} ${type.placeholder}.`);
  }
  const [earlier, value] = [given[into ?? key], type.parse(text, flag)];
  if (into) return { ...given, [into]: ((earlier ?? []) as unknown[]).concat({ [key]: value }) };
  if (earlier !== undefined && !type.isList) throw usage(`${flag} is given twice. Give it once.`);
  return { ...given, [key]: earlier === undefined ? value : [earlier, value].flat() };
}

/** The words of a command line that give these options. A saved model's label stands for its path. */
export function flagWords(given: object): string[] {
  return Object.entries(given).flatMap(([key, value]): string[] => {
    const option = (OPTIONS as OptionTable)[key];
    if (key === "scores") return (value ?? []).flatMap((score: GivenOptions) => flagWords(asTyped(score)));
    if (value === undefined || !option || option.flag === false) return [];
    const flag = flagOf(key);
    if (!option.value.placeholder) return value ? [flag] : [];
    const texts = option.value.format?.(value as never) ?? [String(value)];
    // A value that starts with a minus sign would be read as another flag.
    return texts.flatMap((text) => (text.startsWith("-") ? `${flag}=${text}` : [flag, text]));
  });
}

/** A score as the command line has it. A model that is an object goes by its name. */
export function asTyped({ saved, formula, ...score }: GivenOptions): GivenOptions {
  if (saved !== undefined) return { load: score.label ?? "model.json" };
  return formula === undefined ? score : { ...score, model: `${(score.model as { name: string }).name}:${formula}` };
}

/** Words as a POSIX shell reads them back. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}
