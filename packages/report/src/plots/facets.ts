import type { Row, Settings } from "@tdroc/evaluate";
import { groups } from "d3-array";
import { distinct, formatLevel } from "../format.js";
import type { Naming } from "../naming.js";

/** A field that tells the curves or estimates of a result apart. */
export type Facet = "score" | "method" | "group" | "landmark" | "time";

export const FACETS: readonly Facet[] = ["score", "method", "group", "landmark", "time"];

/** The rows in parts that agree in all the facets, in the order of their first rows. */
export function splitBy<Item extends Row>(rows: readonly Item[], facets: readonly (keyof Row)[]): (readonly Item[])[] {
  return facets.reduce(
    (parts, facet) => parts.flatMap((part) => groups(part, (row) => row[facet]).map(([, members]) => members)),
    [rows],
  );
}

export function countOf(rows: readonly Row[], facet: Facet): number {
  return distinct(rows.map((row) => row[facet])).length;
}

/** What a row is in these facets, as in "bili, sex = f, 5 years". */
export function describeRow(row: Pick<Row, Facet>, facets: readonly Facet[], naming: Naming): string {
  const { score, method, group, landmark, time } = row;
  const words: Record<Facet, string | undefined> = {
    score: score && naming.name(score),
    method,
    group: group === undefined ? naming.everybody : naming.group(group),
    landmark: landmark === undefined ? undefined : `landmark ${naming.span(landmark)}`,
    time: time === undefined ? undefined : landmark === undefined ? naming.time(time) : `within ${naming.span(time)}`,
  };
  return facets.flatMap((facet) => words[facet] ?? []).join(", ");
}

/** What the limits of a result are. */
export function limitsOf(settings: Settings): string {
  return `${formatLevel(settings)} confidence intervals${settings.bands ? ", simultaneous over horizons and groups" : ""}`;
}
