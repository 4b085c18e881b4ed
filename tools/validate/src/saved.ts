import { dotPlot, fromRoot, loadRecords, saveRecords, saveText } from "@tdroc/findings";
import { TOPICS, type Topic } from "./scenarios/index.js";
import type { Summary } from "./summary.js";
import { ACCEPTED, FEWEST_INTERVALS } from "./table.js";

/** What an interval should cover even with five cases. */
const LEAST_COVERAGE = 91;

const fileOf = (name: string) => fromRoot(`tools/validate/results/${name}.csv`);

/** Replaces a scenario's stored figures, and draws the manual's figure again. */
export function save(name: string, summaries: readonly Summary[]): void {
  saveRecords(fileOf(name), summaries);
  saveText(fromRoot("docs/images/coverage.svg"), coverageFigure());
}

/** Those of a topic's scenarios that have stored figures. */
export function savedOf({ scenarios }: Topic): (readonly [name: string, summaries: Summary[]])[] {
  return Object.keys(scenarios)
    .map((name) => [name, loadRecords<Summary>(fileOf(name))] as const)
    .filter(([, summaries]) => summaries.length > 0);
}

function coverageFigure(): string {
  const rows = TOPICS.filter(({ departs }) => !departs).flatMap((topic) => {
    const dotted = savedOf(topic).flatMap(([label, summaries]) => {
      const values = summaries.flatMap(({ intervals, coverage = [] }) =>
        intervals < FEWEST_INTERVALS ? [] : coverage,
      );
      return values.length > 0 ? { label, values, least: LEAST_COVERAGE } : [];
    });
    return dotted.length > 0 ? [{ label: topic.title, values: undefined }, ...dotted] : [];
  });
  const all = rows.flatMap(({ values = [] }) => values);
  const steps = Math.ceil((100 - Math.min(LEAST_COVERAGE, ...all)) / 5);
  return dotPlot({
    title: "How often default 95% intervals hold the true value",
    legend: `Each of the ${all.length.toLocaleString("en")} dots is one measure in one kind of study. The band is ${ACCEPTED.join("–")}%, and the line ${LEAST_COVERAGE}%.`,
    axis: "Coverage, %",
    ticks: Array.from({ length: steps + 1 }, (_, k) => 100 - 5 * (steps - k)),
    band: ACCEPTED,
    radius: 2,
    rows,
  });
}
