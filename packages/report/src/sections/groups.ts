import type { Row, SurvivalResult } from "@tdroc/evaluate";
import type { TablePart } from "../document/document.js";
import { formatCount, formatEstimate, formatLevel, formatTest, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { ratioName, testName } from "../plots/survival-plot.js";
import { formatValue } from "./cohort.js";
import { degreesOfFreedom, numberColumns } from "./estimates.js";
import { tableOf } from "./table.js";

/** Each group's events, median and hazard ratio, and the test between them. */
export function groupTables(result: SurvivalResult, naming: Naming): TablePart[] {
  const { rows, groups, settings } = result;
  if (!groups?.length) return [];
  const find = (measure: string, group?: string) => rows.find((row) => row.measure === measure && row.group === group);
  const test = find("log-rank");
  const { label, per } = naming.timeAxis("median time");
  const level = rows.some(({ lower }) => lower !== undefined) ? ` (${formatLevel(settings)} CI)` : "";
  const isCompared = rows.some(({ measure }) => measure === "hazard-ratio");
  const ratioOf = (row: Row | undefined) => (row ? formatWithInterval(row) : isCompared ? "1 (reference)" : undefined);
  const medianOf = ({ estimate }: Row) => (estimate === null ? "not reached" : formatValue(estimate / per));
  return [
    tableOf(groups, {
      caption: "The groups compared.",
      columns: [
        { heading: "Group", cell: ({ group }) => naming.group(group) },
        { heading: "Events / subjects", cell: ({ events, size }) => `${formatCount(events)} / ${formatCount(size)}` },
        { heading: label, cell: ({ group }) => [find("median", group)].map((row) => row && medianOf(row))[0] },
        { heading: ratioName(result) + level, cell: ({ group }) => ratioOf(find("hazard-ratio", group)) },
      ],
      footnoteOf: ({ group }) => find("hazard-ratio", group)?.reason,
      notes: [test && testSentence(test)],
    }),
  ];
}

/** The curve at the horizons that were asked for. */
export function survivalTables({ rows, settings }: SurvivalResult, naming: Naming): TablePart[] {
  if (!settings.at) return [];
  const isIncidence = settings.competing !== undefined;
  return [
    tableOf(
      rows.filter(({ measure }) => measure === (isIncidence ? "incidence" : "survival")),
      {
        caption: isIncidence ? "Cumulative incidence of the event." : "Probability of being event-free.",
        columns: [
          { heading: "Horizon", cell: ({ time = 0 }) => naming.time(time) },
          ...numberColumns(settings),
          { heading: "At risk", cell: ({ atRisk = 0 }) => formatCount(atRisk) },
        ],
        runOf: ({ group }) => (group === undefined ? "" : naming.group(group)),
        footnoteOf: ({ reason }) => reason,
      },
    ),
  ];
}

function testSentence(test: Row): string {
  const { estimate, degrees = 1, p, reason } = test;
  if (estimate === null) return `${testName(test)}: ${reason}`;
  const statistic = `${testName(test)}: χ² = ${formatEstimate(estimate)} on ${degreesOfFreedom(degrees)}`;
  return p === undefined ? `${statistic}. ${reason ?? ""}` : `${statistic}, ${formatTest(p)}.`;
}
