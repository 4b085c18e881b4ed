import {
  aboutMeasure,
  convertTime,
  formatTime,
  TdrocError,
  unitOf,
  type DescribeResult,
  type Result,
  type Settings,
  type SurvivalResult,
} from "@tdroc/evaluate/internal";
import { capitalise, distinct, formatList } from "./format.js";

/** Text to show in place of the names of scores, groups, terms and columns: by name, or as a list of `NAME=TEXT`. */
export type Labels = Readonly<Record<string, string>> | readonly string[];

/** How the things of a result are called in figures and tables. */
export interface Naming {
  /** A score, a term or a column. */
  name(name: string): string;
  /** A measure, with a capital. */
  measure(name: string): string;
  /** A group, such that it can be understood alone, as in "sex = f". */
  group(group: string): string;
  /** The naming of another of the results, which has groups of its own. */
  of(result: Result): Naming;
  /** What a row without a group is, if it stands beside those of groups. */
  readonly everybody?: string;
  /** A horizon, as in "3 years", or "t = 1095" if the unit is unknown. */
  time(time: number): string;
  /** A length of time, as in "3 years" or "1095". */
  span(time: number): string;
  /** The label of an axis of time, and how many units of the data make one of its own. */
  timeAxis(quantity: string): { label: string; per: number };
}

/** @param results Those that are shown together. The first sets the unit of time. */
export function namingOf(
  results: readonly Result[],
  labels: Labels = {},
  otherwise = (name: string) => name,
  grouped = results[0],
): Naming {
  const { settings } = results[0];
  const dataUnit = unitOf(settings);
  const texts = resolveLabels(labels, () => distinct(results.flatMap(namesIn)));
  const name = (text: string) => texts.get(text) ?? otherwise(text);
  const by = settings.by ?? settings.leaveOut;
  const span = (time: number) => formatTime(time, dataUnit);
  // The groups of a split are called by their ranges, as in "bili > 1.35".
  const ranges = (grouped as SurvivalResult).cutoffs && (grouped as SurvivalResult).groups;
  const score = grouped.settings.scores?.[0]?.label.replace(/^-/, "");
  const rangeOf = (group: string) => {
    const range = ranges?.find((one) => one.group === group)?.label;
    const shown = score && (texts.get(score) ?? texts.get(`-${score}`));
    return range && shown ? range.replace(score, () => shown) : range;
  };
  return {
    name,
    measure: (measure) => measureName(measure, settings),
    of: (result) => namingOf(results, labels, otherwise, result),
    group: (group) => texts.get(group) ?? rangeOf(group) ?? (by === undefined ? group : `${name(by)} = ${group}`),
    time: (time) => (dataUnit ? span(time) : `t = ${span(time)}`),
    span,
    everybody: settings.leaveOut && "all centres",
    timeAxis(quantity) {
      const unit = axisUnit(dataUnit, settings.at);
      const column = typeof settings.time === "string" ? settings.time : "time";
      const own = texts.get(column);
      const per = unit && dataUnit ? convertTime(1, unit, dataUnit) : 1;
      if (own !== undefined && quantity === "time") return { label: own, per };
      // Without a unit, only the name of the column can tell it.
      const hint = unit ?? own ?? (column.toLowerCase() === "time" ? undefined : column);
      return { label: capitalise(hint ? `${quantity} (${hint})` : quantity), per };
    },
  };
}

/** The unit of the data, unless all the horizons are spoken of in a larger one. */
function axisUnit(unit: Settings["unit"], at: readonly number[] = []): Settings["unit"] {
  if (unit === undefined || unit === "years" || at.length === 0) return unit;
  const spoken = at.map((time) => formatTime(time, unit));
  if (!spoken.every((time) => /year|month/.test(time))) return unit;
  return spoken.every((time) => /year/.test(time)) || convertTime(at[at.length - 1], unit, "years") >= 3
    ? "years"
    : "months";
}

/** A label for something that the results do not hold is refused, or it would be lost without a word. */
function resolveLabels(labels: Labels, names: () => string[]): Map<string, string> {
  if (Object.keys(labels).length === 0) return new Map();
  const known = names();
  const longestFirst = known.toSorted((a, b) => b.length - a.length);
  // Names such as sex=m hold an equals sign themselves, and so may the text.
  const split = (label: string): [string, string] => {
    const name = longestFirst.find((one) => label.startsWith(`${one}=`)) ?? label.split("=")[0];
    if (name === label)
      throw new TdrocError("usage", `--label takes NAME=TEXT, such as bili=Bilirubin, not "${label}".`);
    return [name, label.slice(name.length + 1)];
  };
  const pairs: [string, string][] = Array.isArray(labels) ? labels.map(split) : Object.entries(labels);
  const [unknown] = pairs.find(([name]) => !known.includes(name)) ?? [];
  if (unknown === undefined) return new Map(pairs.map(([name, text]) => [name, String(text)]));
  const shown = [...known.slice(0, 20).map((name) => `"${name}"`), ...(known.length > 20 ? ["others"] : [])];
  throw new TdrocError(
    "usage",
    `--label names "${unknown}", which is not among the results. They have ${formatList(shown)}.`,
  );
}

/** The scores, groups, terms and columns that a result speaks of. */
function namesIn(result: Result): string[] {
  const { rows, settings, columns: described = [] } = result as Result & Partial<DescribeResult>;
  const fields = (["score", "group", "term"] as const).flatMap((field) => distinct(rows.map((row) => row[field])));
  const columns = [settings.by, settings.leaveOut, settings.time, ...described.map(({ name }) => name)].filter(
    (column) => typeof column === "string",
  );
  return [...(settings.scores ?? []).map(({ label }) => label), ...fields, ...columns];
}

/** A measure's own label, with a capital. One that has none keeps its name as it is. */
export function measureName(measure: string, settings: Settings): string {
  const { label } = aboutMeasure(measure, settings);
  return label === measure ? label : capitalise(label);
}
