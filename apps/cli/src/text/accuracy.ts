import { groupBy } from "@tdroc/core/internal";
import type { Result, Row, Settings } from "@tdroc/evaluate";
import { estimateGrid, KEYS, shortLabel, timeText } from "./estimates.js";
import { facts, grid, titled } from "./grid.js";
import { pValue, rounded } from "./numbers.js";
import { analysisFacts } from "./preamble.js";
import { keyBy, thinned } from "./series.js";
import { thousands, wrap } from "./words.js";

const MOST_COUNTS = 30;
const MOST_CROSS_TABLES = 12;

/** What the rows that differ only in their horizon have in common. */
export const SERIES = ["measure", "score", "reference", "method", "landmark", "group"] as const;

/** The result of `evaluate`, for people. */
export function accuracyText(result: Result): string[] {
  return [...accuracyPreamble(result), ...measureTables(result.rows, result.settings)];
}

/** All that a reader needs before the numbers: the definitions, and the counts at each horizon. */
export function accuracyPreamble(result: Result): string[] {
  const { settings, counts } = result;
  const count = (head: string, field: "cases" | "controls" | "competing" | "censored") => ({
    head,
    cell: (horizon: (typeof counts.horizons)[number]) => thousands(horizon[field]),
  });
  const columns = [
    KEYS.landmark(settings),
    KEYS.group(settings),
    KEYS.time(settings),
    count(settings.cases === "cumulative" ? "cases" : "events so far", "cases"),
    count(settings.cases ? "controls" : "event-free", "controls"),
    ...(counts.horizons.some(({ competing }) => competing > 0) ? [count("competing", "competing")] : []),
    count("censored", "censored"),
  ];
  return [
    facts(analysisFacts(result)),
    grid(
      thinned(counts.horizons, ({ landmark, group }) => `${landmark} ${group}`, MOST_COUNTS),
      columns,
      counts.horizons.length,
    ),
  ];
}

/** The measures of each score, then the comparisons with the reference. */
export function measureTables(rows: readonly Row[], settings: Settings): string[] {
  const parts = groupBy(rows, ({ measure, among, reference }) =>
    measure === "added-terms" ? "tests" : among ? "cells" : reference === undefined ? "own" : "compared",
  );
  const [own = [], compared = [], cells = [], tests = []] = (["own", "compared", "cells", "tests"] as const).map(
    (part) => parts.get(part),
  );
  const table = (all: readonly Row[]) => {
    const keys = [
      KEYS.measure,
      KEYS.landmark(settings),
      KEYS.group(settings),
      KEYS.time(settings),
      KEYS.score(settings),
      KEYS.method,
    ];
    const ordered = [...groupBy(all, (row) => row.measure).values()].flat();
    return estimateGrid(thinned(ordered, keyBy<Row>(...SERIES)), { keys, level: settings.level, total: all.length });
  };
  return [
    table(own),
    ...[...groupBy(compared, (row) => row.reference)].map(([reference, all]) =>
      titled(`Differences from ${shortLabel(reference, settings)} (score minus reference)`, table(all)),
    ),
    ...reclassificationTables(cells, settings),
    ...tests.map((test) => addedTermsText(test, settings)),
  ];
}

/** The test of the terms that one model adds to another, as a sentence. */
export function addedTermsText(test: Row, settings: Settings): string {
  const [score, reference] = [test.score, test.reference].map((label) => shortLabel(label, settings));
  const p = test.p === undefined ? "" : `, p ${test.p < 0.001 ? "< 0.001" : `= ${pValue(test.p)}`}`;
  const outcome =
    test.estimate === null
      ? `undefined. ${test.reason}`
      : `chi-square ${test.estimate.toFixed(2)} on ${test.degrees} df${p}.`;
  return wrap(`Test of the terms that ${score} adds to ${reference}${fromLandmark(test, settings)}: ${outcome}`);
}

/** Where a row has a landmark, the words that say so. */
export function fromLandmark({ landmark }: Row, settings: Settings): string {
  return landmark === undefined ? "" : ` from the landmark ${timeText(landmark, settings)}`;
}

function reclassificationTables(cells: readonly Row[], settings: Settings): string[] {
  const tables = [...groupBy(cells, keyBy<Row>(...SERIES, "time", "among")).values()];
  const shown = tables.slice(0, MOST_CROSS_TABLES).map((table) => {
    const [{ among, time, group, score, reference, reason }] = table;
    const where = `at time ${timeText(time, settings)}${fromLandmark(table[0], settings)}${group === undefined ? "" : `, ${settings.by ?? settings.leaveOut} = ${group}`}`;
    const lines = [...groupBy(table, (cell) => cell.from).values()];
    const columns = lines[0].map(({ to = "" }, k) => ({
      head: to,
      cell: (line: Row[]) => rounded(line[k].estimate, { estimate: 1 }),
    }));
    return titled(
      `Reclassification of ${among} ${where}: shares by risk under ${shortLabel(reference, settings)} (down) and ${shortLabel(score, settings)} (across)`,
      reason
        ? wrap(`Undefined. ${reason}`)
        : grid(lines, [{ head: "risk", cell: ([{ from }]) => from, isText: true }, ...columns]),
    );
  });
  if (tables.length === shown.length) return shown;
  return [...shown, `(${shown.length} of ${thousands(tables.length)} tables. --format csv or json gives them all.)`];
}
