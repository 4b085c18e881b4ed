import { distance } from "fastest-levenshtein";
import type { ValueKey } from "./value-key.js";

const NOT_KNOWN =
  /^(\d+ ?[:=-] ?)?\W*(unknown|unk\b|n[./]?[kd]\b|missing|no (data|info)|undetermined|lost|l[to]?fu\b|withdr[ae]w|drop(ped)?[ -]?out|not[ _](known|reported|available|stated|recorded|specified|evaluated|applicable))|^[?-]+$/;
const NO_EVENT = /^(\d+ ?[:=-] ?)?(alive|living|censored|no event)$/;
const USUAL_CODES = [99, 999, 9999];
/** Shorter words are often one letter apart on purpose, as "DOD" and "DOC" are. */
const SHORTEST_SLIP = 4;

/** Why a status should not pass for a competing event unasked, if there is a reason. It goes on from "That". */
export function doubtAbout(key: ValueKey, named: readonly ValueKey[]): string | undefined {
  if (typeof key === "number") {
    if (!Number.isInteger(key)) return "is not a whole number";
    return key < 0 || USUAL_CODES.includes(key) ? 'often stands for "not known"' : undefined;
  }
  if (NOT_KNOWN.test(key)) return 'seems to mean "not known"';
  if (NO_EVENT.test(key)) return "seems to mean that there was no event";
  const meant = named.find((other) => typeof other === "string" && isSlip(key, other));
  return meant === undefined ? undefined : `may be a slip for "${meant}"`;
}

/** One key too many, too few or wrong, or two swapped. Codes such as "C50" and "C51", or "type A" and "type B", are none. */
function isSlip(word: string, meant: string): boolean {
  const stemOf = (text: string) => text.replace(/\d+|[ _-]([a-z]|[ivx]+)$/g, "");
  if (meant.length < SHORTEST_SLIP || stemOf(word) === stemOf(meant)) return false;
  if (distance(word, meant) === 1) return true;
  const at = word.split("").findIndex((letter, k) => letter !== meant[k]);
  return word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2) === meant;
}
