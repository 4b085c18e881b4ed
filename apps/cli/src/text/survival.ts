import type { Result, Row } from "@tdroc/evaluate";
import { estimateGrid, KEYS } from "./estimates.js";
import { facts, titled } from "./grid.js";
import { percent } from "./numbers.js";
import { subjectFacts } from "./preamble.js";
import { groupBy, thinned } from "./series.js";
import { thousands } from "./words.js";

const MOST_TIMES = 40;

const TITLES: Partial<Record<string, string>> = {
  survival: "Survival: the chance of being free of any event (Kaplan–Meier)",
  cumhaz: "Cumulative hazard (Nelson–Aalen)",
  incidence: "Cumulative incidence: the chance of having had the event (Aalen–Johansen)",
};

/** The result of `survival`, for people. */
export function survivalText(result: Result): string[] {
  const { rows, settings } = result;
  const atRisk = {
    head: "at risk",
    cell: (row: Row) => (row.atRisk === undefined ? "" : thousands(Math.round(row.atRisk))),
  };
  const keys = [KEYS.group(settings), KEYS.time, atRisk];
  const tables = [...groupBy(rows, (row) => row.measure)].map(([measure, all]) => {
    const shown = thinned(all, (row) => row.group, MOST_TIMES);
    return titled(TITLES[measure] ?? measure, estimateGrid(shown, { keys, level: settings.level, total: all.length }));
  });
  const hasIntervals = rows.some((row) => row.lower !== undefined);
  return [
    facts({ ...subjectFacts(result), Intervals: hasIntervals ? `${percent(settings.level)}, pointwise.` : "None." }),
    ...tables,
  ];
}
