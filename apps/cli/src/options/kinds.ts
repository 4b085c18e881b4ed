import { checkChoice } from "@tdroc/core/internal";
import { usageError } from "../failure.js";
import type { Option } from "./option.js";

const DECIMAL_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** An option without a value. */
export function toggle(help: string): Option<true> {
  return { help, parse: () => true };
}

/** An option whose value is any text. */
export function text(placeholder: string, help: string): Option<string> {
  return { placeholder, help, parse: (value) => value };
}

/** An option whose value is a finite number. The libraries check its range. */
export function number(placeholder: string, help: string): Option<number> {
  return { placeholder, help, parse: parseNumber };
}

/** An option whose value is a whole number. */
export function integer(placeholder: string, help: string): Option<number> {
  return { placeholder, help, parse: parseInteger };
}

/** An option whose value is one of a few words, which `help` explains. */
export function choice<const Word extends string>(
  placeholder: string,
  words: readonly Word[],
  help: string,
): Option<Word> {
  return { placeholder, help, parse: (value, flag) => checkChoice(flag, value, words) };
}

/** An option that takes several values, with commas between them or by being repeated. */
export function list<Value>({ placeholder, help, parse }: Option<Value>): Option<Value[]> {
  return {
    placeholder: `${placeholder},…`,
    help,
    parse(value, flag) {
      const items = value.split(",").map((item) => item.trim());
      if (items.includes("")) throw usageError(`${flag} has an empty item in "${value}". Remove the extra comma.`);
      return items.map((item) => parse(item, flag));
    },
  };
}

/** An option that may be repeated, and whose value is not split at commas. */
export function repeatable<Value>(placeholder: string, help: string, parse: (text: string) => Value): Option<Value[]> {
  return { placeholder, help, parse: (value) => [parse(value)] };
}

/** The number that an option's text spells. Unlike `Number`, it refuses blanks, hexadecimals and infinities. */
export function parseNumber(value: string, flag: string): number {
  if (DECIMAL_NUMBER.test(value.trim()) && Number.isFinite(Number(value))) return Number(value);
  throw usageError(`${flag} must be a number, not "${value}".`);
}

/** The whole number that an option's text spells. */
export function parseInteger(value: string, flag: string): number {
  if (DECIMAL_NUMBER.test(value.trim()) && Number.isSafeInteger(Number(value))) return Number(value);
  throw usageError(`${flag} must be a whole number, not "${value}".`);
}
