import { groupBy } from "@tdroc/core/internal";
import type { Row, SurvivalResult } from "@tdroc/evaluate";
import { inUnit, estimateGrid, KEYS } from "./estimates.js";
import { facts, grid, titled } from "./grid.js";
import { brief, percent, pValue, rounded } from "./numbers.js";
import { subjectFacts } from "./preamble.js";
import { thinned } from "./series.js";
import { counted, thousands, wrap } from "./words.js";

const MOST_TIMES = 40;

const TITLES: Partial<Record<string, string>> = {
  survival: "Survival: the chance of being free of any event (Kaplan–Meier)",
  cumhaz: "Cumulative hazard (Nelson–Aalen)",
  incidence: "Cumulative incidence: the chance of having had the event (Aalen–Johansen)",
};

/** The result of `survival`, for people. */
export function survivalText(result: SurvivalResult): string[] {
  const { rows, settings } = result;
  const atRisk = {
    head: "at risk",
    cell: (row: Row) => (row.atRisk === undefined ? "" : thousands(Math.round(row.atRisk))),
  };
  const keys = [KEYS.group(settings), KEYS.time(settings), atRisk];
  const tables = [
    ...groupBy(
      rows.filter(({ time }) => time !== undefined),
      (row) => row.measure,
    ),
  ].map(([measure, all]) => {
    const shown = thinned(all, (row) => row.group, MOST_TIMES);
    return titled(TITLES[measure] ?? measure, estimateGrid(shown, { keys, level: settings.level, total: all.length }));
  });
  const hasIntervals = rows.some((row) => row.lower !== undefined);
  return [
    facts({
      ...subjectFacts(result),
      Cutoffs: result.cutoffs && `To divide another cohort alike, give --split=${result.cutoffs.join(",")}.`,
      Intervals: hasIntervals ? `${percent(settings.level)}, pointwise.` : "None.",
    }),
    ...groupsText(result),
    ...tables,
  ];
}

function groupsText({ rows, groups = [], cutoffs, settings }: SurvivalResult): string[] {
  if (groups.length === 0) return [];
  const { level, competing } = settings;
  const rowsOf = (measure: string) => rows.filter((row) => row.measure === measure);
  const medians = rowsOf("median");
  const timeText = (time?: number | null) => (time == null ? "not reached" : brief(time));
  const summary = grid(
    groups.map((group, k) => ({ ...group, ...medians[k] })),
    [
      KEYS.group(settings),
      { head: "who", cell: ({ label }) => cutoffs && label, isText: true },
      { head: "subjects", cell: ({ size }) => thousands(size) },
      { head: "events", cell: ({ events }) => thousands(events) },
      { head: `median time${inUnit(settings)}`, cell: ({ estimate }) => timeText(estimate) },
      {
        head: `${percent(level)} interval`,
        cell: ({ lower, upper }) => (lower === undefined ? "" : `${brief(lower)} to ${timeText(upper)}`),
      },
    ],
  );
  const ratios = estimateGrid(rowsOf("hazard-ratio"), { keys: [KEYS.group(settings)], level });
  return [
    titled("Groups", summary),
    titled(`${competing ? "Cause-specific hazard" : "Hazard"} ratios against ${groups[0].label} (Cox)`, ratios),
    ...rowsOf("log-rank").map(testText),
  ];
}

function testText({ test, estimate, degrees = 0, p, reason = "" }: Row): string {
  const name = test === "gray" ? "Gray's test" : "Log-rank test";
  if (estimate === null) return wrap(`${name}: undefined. ${reason}`);
  const verdict = p === undefined ? `. ${reason}` : `, p ${pValue(p).replace(/^</, "< ").replace(/^\d/, "= $&")}.`;
  return wrap(`${name}: chi-square ${rounded(estimate)} on ${counted(degrees, "degree")} of freedom${verdict}`);
}
