import { groupBy, type Warning } from "@tdroc/core/internal";
import { listed } from "../results/words.js";

const MOST_PLACES_NAMED = 3;

/** A warning that may say whose censoring weights came from groups of the score, and where: "at 5 years in group A". */
export interface PlacedWarning extends Warning {
  readonly switched?: { readonly score: string; readonly place: string };
}

/** The same warnings, with one in place of all those about censoring that depends on a score. */
export function mergeSwitches(warnings: readonly PlacedWarning[], hasEntry: boolean): Warning[] {
  const first = warnings.find(({ switched }) => switched);
  if (!first) return [...warnings];
  const byScore = groupBy(
    warnings.flatMap(({ switched }) => switched ?? []),
    ({ score }) => score,
  );
  const scores = Array.from(byScore, ([score, own]) => ({
    score,
    places: [...new Set(own.map(({ place }) => place))],
  }));
  const named = scores.map(({ score, places }) => {
    const more = places.length - MOST_PLACES_NAMED;
    return `${score} (${places.slice(0, MOST_PLACES_NAMED).join("; ")}${more > 0 ? `; and ${more} more` : ""})`;
  });
  const message =
    `Censoring ${hasEntry ? "or entry " : ""}depends on ${listed(named)}, so those censoring weights come from groups ` +
    "of the score. --censoring=marginal gives the numbers of other packages, which ignore this.";
  const isAlone = scores.length === 1 && scores[0].places.length === 1;
  const merged = isAlone ? first : { code: first.code, message };
  return warnings.flatMap((warning) => (warning === first ? merged : warning.switched ? [] : warning));
}
