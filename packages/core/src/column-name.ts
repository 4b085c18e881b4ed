import { distance } from "fastest-levenshtein";
import { TdrocError } from "./errors.js";

const MOST_NAMES_SHOWN = 20;

/**
 * The one of `names` that `wanted` means: an exact match, or else one that differs only in letter case or in how an
 * accent is encoded. Throws if there is none, suggesting the nearest, or if there are several.
 */
export function findColumn(names: readonly string[], wanted: string): string {
  const exact = names.filter((name) => name === wanted);
  const matches = exact.length > 0 ? exact : names.filter((name) => fold(name) === fold(wanted));
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new TdrocError(
      "no-column",
      `${matches.length} columns are named "${wanted}", so it is unclear which is meant. Give them different names.`,
    );
  }
  const shown = names.slice(0, MOST_NAMES_SHOWN).join(", ") + (names.length > MOST_NAMES_SHOWN ? ", …" : "");
  throw new TdrocError(
    "no-column",
    `There is no column "${wanted}".${suggestion(names, wanted)} The columns are: ${shown}.`,
  );
}

/**
 * Looks up many columns among `names` in constant time each. It gives undefined for an absent one, and several for
 * a list such as `died,last_seen`, unless a column has that very name.
 */
export function columnFinder(names: readonly string[]): (wanted: string) => string[] | undefined {
  const byFold = new Map<string, string[]>();
  for (const name of names) {
    const key = fold(name);
    if (!byFold.get(key)?.push(name)) byFold.set(key, [name]);
  }
  const find = (wanted: string) => {
    const alike = byFold.get(fold(wanted));
    return alike && findColumn(alike, wanted);
  };
  return (wanted) => {
    const whole = find(wanted);
    const parts = whole === undefined ? wanted.split(",").map(find) : [whole];
    return parts.every((part) => part !== undefined) ? parts : undefined;
  };
}

/** A name may have lost a part that an option took for its own syntax. Otherwise it may be misspelt. */
function suggestion(names: readonly string[], wanted: string): string {
  if (wanted.includes("*")) return " A pattern belongs in --markers of screen, or in columns() in a formula.";
  const signed = names.find((name) => fold(name) === `-${fold(wanted)}`);
  if (signed) return ` A minus reverses a marker, so to mean "${signed}" put a space before it: " ${signed}".`;
  const timed = names.find((name) => fold(name).startsWith(`${fold(wanted)}@`));
  if (timed) return ` Did you mean "${timed}"? In --risk, @ starts the horizon, so write "${timed}@HORIZON".`;
  const nearest = nearestName(names, wanted);
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

/** The one of `names` that `wanted` could be a misspelling of, if any. */
export function nearestName(names: readonly string[], wanted: string): string | undefined {
  let nearest: string | undefined;
  let least = Math.max(2, wanted.length / 3) + 1;
  for (const name of names) {
    const edits = distance(fold(name), fold(wanted));
    if (edits < least && edits < name.length) [nearest, least] = [name, edits];
  }
  return nearest;
}

function fold(name: string): string {
  return name.normalize("NFC").trim().toLowerCase();
}
