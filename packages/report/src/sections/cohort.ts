import type { ColumnSummary, DescribeResult } from "@tdroc/evaluate";
import { groups, range, sum } from "d3-array";
import type { TablePart } from "../document/document.js";
import { distinct, formatCount } from "../format.js";
import type { Naming } from "../naming.js";
import { FEWEST, isFew } from "../sharing.js";
import { tableOf } from "./table.js";

/** A row of the table: what it gives for everybody, or for one group. */
interface Line {
  readonly run: string;
  readonly name: string;
  cell(group: string | undefined): string | undefined;
}

/** More columns of numbers than this would not fit a phone. */
const MOST_COLUMNS = 3;
const OUTCOMES = { events: "Event", competing: "Competing event", censored: "Censored" };

/**
 * The usual first table of a paper: the outcomes, the follow-up and each column, for everybody and for each group.
 * It gives no extreme value, and names no category of very few subjects.
 * @param hidden Groups to leave out. The column of everybody goes too, or subtraction would give them back.
 */
export function cohortTables(
  result: DescribeResult,
  naming: Naming,
  hidden: ReadonlySet<string | undefined> = new Set(),
): TablePart[] {
  const named = distinct([...result.rows, ...result.columns].map(({ group }) => group)).filter(
    (group) => !hidden.has(group),
  );
  const shown = [...(hidden.size > 0 ? [] : [undefined]), ...named];
  const lines = [
    ...outcomeLines(result, naming),
    ...groups(result.columns, ({ name }) => name).flatMap(([, summaries]) => columnLines(summaries, naming)),
  ];
  const notes = [
    "Values are counts (percentages) or medians (quartiles), and are not weighted.",
    result.rows.length > 0 && "The median follow-up is by the reverse Kaplan–Meier method.",
  ]
    .filter(Boolean)
    .join(" ");
  return range(0, shown.length, MOST_COLUMNS).map((first) => {
    const columns = shown.slice(first, first + MOST_COLUMNS).map((group) => ({
      heading: group === undefined ? "All" : naming.group(group),
      cell: (line: Line) => line.cell(group),
    }));
    return tableOf(
      lines.filter((line) => columns.some(({ cell }) => cell(line))),
      {
        caption: first === 0 ? "The cohort." : "The cohort, continued.",
        columns: [{ heading: "Characteristic", cell: ({ name }) => name }, ...columns],
        runOf: ({ run }) => run,
        notes: [first === 0 && notes],
      },
    );
  });
}

/** A value with the decimals that give three significant digits to `size`, so that those of a row line up. */
export function formatValue(value: number, size = Math.abs(value)): string {
  const decimals = size === 0 ? 0 : Math.max(0, 2 - Math.floor(Math.log10(size)));
  const digits =
    decimals > 6 ? value.toExponential(2) : decimals === 0 ? formatCount(Math.round(value)) : value.toFixed(decimals);
  return digits.replace(/^-(?=[0.]+$)/, "").replaceAll("-", "−");
}

function outcomeLines({ rows }: DescribeResult, naming: Naming): Line[] {
  const valueOf = (measure: string, group?: string) =>
    rows.find((row) => row.measure === measure && row.group === group)?.estimate;
  if (rows.length === 0) return [];
  const { label, per } = naming.timeAxis("median follow-up");
  const outcomes = Object.entries(OUTCOMES).filter(([measure]) => measure !== "competing" || valueOf(measure));
  return [
    { run: "", name: "Subjects", cell: (group) => formatCount(valueOf("subjects", group) ?? 0) },
    {
      run: "",
      name: label,
      cell(group) {
        const median = valueOf("median-follow-up", group);
        return median == null ? "not reached" : formatValue(median / per);
      },
    },
    ...outcomes.map(([measure, name]): Line => ({
      run: "Outcome",
      name,
      cell: (group) => share(valueOf(measure, group) ?? 0, valueOf("subjects", group) ?? 0),
    })),
  ];
}

function columnLines(summaries: readonly ColumnSummary[], naming: Naming): Line[] {
  const [{ name, levels, quartiles, distinct: values }] = summaries;
  const common = levels?.filter(({ count }) => !isFew(count)) ?? [];
  const isMeasurement = quartiles !== undefined && common.length < values;
  const line = (text: string, cell: (summary: ColumnSummary) => string | undefined): Line => ({
    run: isMeasurement ? "Measurements" : naming.name(name),
    name: text,
    cell(group) {
      const summary = summaries.find((one) => one.group === group);
      return summary && cell(summary);
    },
  });
  const gaps = line(isMeasurement ? `${naming.name(name)}: missing` : "Missing", (summary) =>
    formatCount(summary.missing),
  );
  const missing = summaries[0].missing > 0 ? [gaps] : [];
  if (isMeasurement)
    return [
      line(naming.name(name), (summary) => middleOf(summary, Math.max(...quartiles.slice(1, 4).map(Math.abs)))),
      ...missing,
    ];
  const countOf = (summary: ColumnSummary, value: string) =>
    summary.levels?.find((level) => level.value === value)?.count ?? 0;
  const rest = (summary: ColumnSummary) => summary.known - sum(common, ({ value }) => countOf(summary, value));
  return [
    ...common.map(({ value }) => line(value, (summary) => share(countOf(summary, value), summary.known))),
    ...(rest(summaries[0]) > 0 ? [line("Other", (summary) => share(rest(summary), summary.known))] : []),
    ...missing,
  ];
}

/** Among few subjects, the quartiles lie next to the extremes. */
function middleOf({ quartiles, known }: ColumnSummary, size: number): string | undefined {
  if (!quartiles || known < 2 * FEWEST) return "–";
  const [, low, median, high] = quartiles.map((value) => formatValue(value, size));
  return known < 4 * FEWEST ? median : `${median} (${low}${low.startsWith("−") ? " to " : "–"}${high})`;
}

function share(count: number, total: number): string {
  return total === 0 ? "0" : `${formatCount(count)} (${((100 * count) / total).toFixed(total < 100 ? 0 : 1)}%)`;
}
