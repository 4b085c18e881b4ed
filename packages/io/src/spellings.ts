import { categoriesOf, toTable, type Column, type Warning } from "@tdroc/core";

/** Accents, spaces, invisible characters and a final full stop. */
const SLIGHT = /[\u0300-\u036f]|[\s_\p{Cf}]|\.$/gu;

/**
 * Warns of two `words` of a column that differ only in letter case, accents, spacing or a full stop. They cannot be
 * merged or refused, since "Female" and "female" are one group, but the genotypes "AA" and "Aa" are two.
 */
export function spellingWarning(
  name: string,
  words: Iterable<string>,
  column: Column,
  placeOf: (row: number) => string,
): Warning | undefined {
  const seen = new Map<string, string>();
  const at = (word: string) => `"${word}" (${placeOf(Array.prototype.indexOf.call(column, word))})`;
  for (const word of words) {
    const key = word.normalize("NFKD").replace(SLIGHT, "").toLowerCase();
    const earlier = seen.get(key);
    seen.set(key, word);
    if (earlier === undefined || isOneLevel(earlier, word)) continue;
    const message =
      `Column "${name}" has both ${at(earlier)} and ${at(word)}. As groups, strata or categories they are two. ` +
      "Spell them alike if they are one.";
    return { code: "two-spellings", message };
  }
  return undefined;
}

/** As "Yes" and "YES" are. */
function isOneLevel(...words: string[]): boolean {
  return categoriesOf(toTable({ words }), "words").levels.length === 1;
}
