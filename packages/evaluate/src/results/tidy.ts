import { withKeys, type Warning } from "@tdroc/core/internal";

/** The same object without its undefined fields, as a row has only those that apply to it. */
export function tidy<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as Fields;
}

const MOST_OF_A_KIND = 3;

/** The warnings without repeats, with options by their keys, and with only the first few of each kind. */
export function tidyWarnings(warnings: readonly Warning[]): Warning[] {
  const kinds = new Map<string, Set<string>>();
  for (const { code, message } of warnings)
    kinds.set(code, (kinds.get(code) ?? new Set<string>()).add(withKeys(message)));
  return [...kinds].flatMap(([code, messages]) =>
    messages.size <= MOST_OF_A_KIND
      ? Array.from(messages, (message) => ({ code, message }))
      : { code, message: `${[...messages][0]} There are ${messages.size - 1} more like this.` },
  );
}
