import { cellNumber } from "./column-values.js";

/** What all the spellings of one value have in common: `1.0`, 1 and "yes", or "Dead" and "dead ". */
export type ValueKey = number | string;

type Value = number | string | boolean;

/** The key of a cell, or of a value that an option names. */
export function valueKey(value: Value): ValueKey {
  if (typeof value === "number") return value;
  const text = String(value).normalize("NFC").trim().toLowerCase();
  // Long codes would merge if they were rounded to doubles.
  const number = /^\d{16,}$/.test(text) ? NaN : cellNumber(text);
  return Number.isNaN(number) ? text.replace(/\s+/g, " ").replace(/ ?, ?/g, ", ") : number;
}

/** The keys of a list of values. It is split at commas, but not within a `known` value such as "Alive, well". */
export function keysOf(values: Value | readonly Value[], known: ReadonlySet<ValueKey>): ValueKey[] {
  const parts = [values].flat().flatMap((value) => String(value).split(","));
  const keys: ValueKey[] = [];
  for (let start = 0, end; start < parts.length; start = end) {
    const keyTo = (stop: number) => valueKey(parts.slice(start, stop).join(","));
    for (end = Math.min(parts.length, start + 10); end > start + 1 && !known.has(keyTo(end));) end--;
    keys.push(keyTo(end));
  }
  return keys;
}

/** A value as it is typed in a shell. */
export function typed(value: string): string {
  if (/^[\p{L}\d_,.:=/+-]+$/u.test(value)) return value;
  return value.includes("'") ? `"${value.replace(/["$`\\]/g, "\\$&")}"` : `'${value}'`;
}
