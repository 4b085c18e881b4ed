import { TdrocError, type Result, type Settings } from "@tdroc/evaluate";
import { capitalise, distinct, formatList, formatPlain } from "./format.js";

/** Text to show in place of the names of scores, groups, terms and columns. */
export type Labels = Readonly<Record<string, string>>;

/** How the things of a result are called in figures and tables. */
export interface Naming {
  /** A score, a term or a column. */
  name(name: string): string;
  /** A group, such that it can be understood alone, as in "sex = f". */
  group(group: string): string;
  /** A horizon, as in "3 years". */
  time(time: number): string;
  /** The label of an axis of time that runs to `end`, and how many units of the data make one of its own. */
  timeAxis(quantity: string, end: number): { label: string; per: number };
}

export function namingOf({ settings }: Pick<Result, "settings">, labels: Labels = {}): Naming {
  const labelOf = (name: string) => (Object.hasOwn(labels, name) ? String(labels[name]) : undefined);
  const name = (text: string) => labelOf(text) ?? text;
  return {
    name,
    group: (group) => labelOf(group) ?? (settings.by === undefined ? group : `${name(settings.by)} = ${group}`),
    time: (time) => `t = ${formatPlain(time)}`,
    timeAxis: (quantity) => ({ label: withColumn(quantity, settings, labelOf), per: 1 }),
  };
}

/** Refuses a label for something that the result does not hold, which would otherwise be lost without a word. */
export function checkLabels(labels: Labels = {}, names: readonly string[]): void {
  const known = new Set(names);
  const unknown = Object.keys(labels).find((name) => !known.has(name));
  if (unknown === undefined) return;
  const shown = [...known].slice(0, 20).map((name) => `"${name}"`);
  const list = known.size > 20 ? `${shown.join(", ")} and others` : formatList(shown);
  throw new TdrocError("usage", `There is nothing named "${unknown}" to label. The names are ${list}.`);
}

/** The scores, groups, terms and columns that a result speaks of. */
export function namesIn({ rows, settings }: Pick<Result, "rows" | "settings">): string[] {
  const fields = (["score", "group", "term"] as const).flatMap((field) => distinct(rows.map((row) => row[field])));
  return distinct([...(settings.scores ?? []).map(({ label }) => label), ...fields, settings.by, settings.time]);
}

/** Without a unit, only the name of the column can tell it. */
function withColumn(quantity: string, { time }: Settings, labelOf: (name: string) => string | undefined): string {
  const column = time === undefined ? "time" : (labelOf(time) ?? time);
  return capitalise(column.toLowerCase() === "time" ? quantity : `${quantity} (${column})`);
}
