import { formatTime, unitOf, type Row, type Settings } from "@tdroc/evaluate/internal";
import { grid, MOST_LINES, type GridColumn } from "./grid.js";
import { brief, interval, percent, pValue, rounded, type Estimated } from "./numbers.js";
import { wrap } from "./words.js";

/** Scores go by number if any label is longer than this, so that a formula does not crowd out its results. */
const LONGEST_LABEL = 22;

/** Columns that say what a row is about. */
export const KEYS = {
  measure: { head: "measure", cell: (row: Row) => row.measure, isText: true },
  method: { head: "method", cell: (row: Row) => row.method, isText: true },
  time: (settings: Settings) => ({ head: "time", cell: (row: { time?: number }) => timeText(row.time, settings) }),
  landmark: (settings: Settings) => ({
    head: "landmark",
    cell: (row: { landmark?: number }) => timeText(row.landmark, settings),
  }),
  group: ({ leaveOut, by = leaveOut ?? "group" }: Settings) => ({
    head: by,
    cell: (row: { group?: string }) => row.group ?? (leaveOut && "pooled"),
    isText: true,
  }),
  score: (settings: Settings) => ({ head: "score", cell: (row: Row) => shortLabel(row.score, settings), isText: true }),
};

/** A time with its unit, if that is known. A round one is said as a person would: "5 years". */
export function timeText(time: number | undefined, settings: Settings): string {
  const unit = unitOf(settings);
  if (time === undefined || unit === undefined) return brief(time);
  const spoken = formatTime(time, unit);
  return /^\d+ /.test(spoken) ? spoken : `${brief(time)} ${unit}`;
}

/** " in days", for the heading of bare times, if their unit is known. */
export function inUnit(settings: Settings): string {
  const unit = unitOf(settings);
  return unit ? ` in ${unit}` : "";
}

/** How a table names a score: by its label, or by its number in the list of scores, as in "[2]". */
export function shortLabel(label: string | undefined, { scores = [] }: Settings): string | undefined {
  if (!numbered.has(scores)) {
    const isLong = scores.some((score) => score.label.length > LONGEST_LABEL);
    numbered.set(scores, new Map(isLong ? scores.map((score, k) => [score.label, `[${k + 1}]`]) : []));
  }
  return numbered.get(scores)?.get(label) ?? label;
}

/** There may be thousands of scores, so each list of them is numbered once. */
const numbered = new WeakMap<object, Map<string | undefined, string>>();

/** What a table of estimates shows. */
export interface EstimateLayout<Item> {
  /** The columns before the estimate. */
  readonly keys: readonly GridColumn<Item>[];
  /** The heading of the estimate. */
  readonly head?: string;
  /** The level of the intervals. */
  readonly level?: number;
  /** Columns to show in place of the estimate's own interval. */
  readonly instead?: readonly GridColumn<Item>[];
  /** The number of rows, of which these are a selection. */
  readonly total?: number;
}

type Estimate = Estimated & Pick<Row, "p" | "apparent" | "reason" | "fmi" | "predictionLower" | "predictionUpper">;

/** Estimates with their errors, intervals and p-values. Each undefined one points to its reason, under the table. */
export function estimateGrid<Item extends Estimate>(rows: readonly Item[], layout: EstimateLayout<Item>): string {
  const { keys, head = "estimate", level, instead, total } = layout;
  const reasons = [...new Set(rows.slice(0, MOST_LINES).flatMap((row) => row.reason ?? []))];
  const mark = (reason?: string) => (reason === undefined ? "" : ` (${reasons.indexOf(reason) + 1})`);
  const columns: GridColumn<Item>[] = [
    ...keys,
    { head, cell: (row) => (row.estimate === null ? "undefined" : rounded(row.estimate, row)) + mark(row.reason) },
    { head: "SE", cell: (row) => rounded(row.se, row) },
    ...(instead ?? [{ head: `${percent(level)} interval`, cell: interval }]),
    { head: "p", cell: (row) => pValue(row.p) },
    { head: "apparent", cell: (row) => rounded(row.apparent, row) },
    { head: "FMI", cell: (row) => row.fmi?.toFixed(2) },
    {
      head: "in a new centre",
      cell: (row) => interval({ ...row, lower: row.predictionLower, upper: row.predictionUpper }),
    },
  ];
  const notes = reasons.map((reason) => wrap(`${mark(reason).trim()} ${reason}`, "    "));
  return [grid(rows, columns, total), ...notes].join("\n");
}
