import { groupBy } from "@tdroc/core/internal";
import type { ColumnSummary, DescribeResult, Row } from "@tdroc/evaluate";
import { inUnit, KEYS } from "./estimates.js";
import { facts, grid, titled } from "./grid.js";
import { brief } from "./numbers.js";
import { subjectFacts } from "./preamble.js";
import { counted, thousands, wrap } from "./words.js";

const LONGEST_VALUES = 52;

/** The result of `describe`, for people. */
export function describeText(result: DescribeResult): string[] {
  const { rows, columns, settings } = result;
  const group = KEYS.group(settings);
  const ofAll = (text: (column: ColumnSummary) => string) => (column: ColumnSummary) =>
    column.group === undefined ? text(column) : "";
  const table = grid(columns, [
    { head: "column", cell: ofAll(({ name }) => name), isText: true },
    group,
    { head: "missing", cell: ({ missing }) => thousands(missing) },
    { head: "values", cell: valuesText, isText: true },
    ...(rows.length > 0 ? [] : [{ head: "could be", cell: ofAll(({ couldBe }) => couldBe.join(", ")), isText: true }]),
  ]);
  const described = titled("Columns: numbers as median (quartiles), least to greatest", table);
  if (rows.length > 0) return [facts(subjectFacts(result)), followUpText(result), described];
  const size = `${counted(result.n, result.counts.merged ? "subject" : "row")} and ${counted(new Set(columns.map(({ name }) => name)).size, "column")}.`;
  return [facts({ Data: size }), described, wrap("Add --time and --event for the events and the follow-up.")];
}

function followUpText({ rows, settings }: DescribeResult): string {
  const lines = [...groupBy(rows, (row) => row.group).values()];
  const valueOf = (own: readonly Row[], measure: string) =>
    own.find((row) => row.measure === measure)?.estimate ?? undefined;
  const count = (measure: string) => ({
    head: measure,
    cell: (own: readonly Row[]) => thousands(valueOf(own, measure) ?? 0),
  });
  const horizons = (own: readonly Row[]) => {
    const [first, last] = [valueOf(own, "first-horizon"), valueOf(own, "last-horizon")];
    return first === undefined ? "none" : `${brief(first)} to ${brief(last)}`;
  };
  const table = grid(lines, [
    { ...KEYS.group(settings), cell: ([{ group }]) => group ?? (lines.length > 1 ? "all" : "") },
    ...["subjects", "events", ...(valueOf(rows, "competing") ? ["competing"] : []), "censored"].map(count),
    { head: "median follow-up", cell: (own) => brief(valueOf(own, "median-follow-up")) || "not reached" },
    { head: "usable horizons", cell: horizons },
  ]);
  return titled(
    `Follow-up${inUnit(settings)}: the median by reverse Kaplan–Meier, and the horizons with 5 cases and 5 controls`,
    table,
  );
}

function valuesText({ kind, distinct, quartiles, levels, notNumber, isOfRows }: ColumnSummary): string {
  const short = (value: number) => String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
  const [least, lower, median, upper, most] = quartiles?.map(short) ?? [];
  const counts = levels?.map(({ value, count }) => `${value} (${thousands(count)})`).join(", ");
  if (isOfRows) return "differs between a subject's rows";
  if (counts && (!quartiles || counts.length <= LONGEST_VALUES)) {
    const isWhole = counts.length <= LONGEST_VALUES && levels?.length === distinct;
    return isWhole ? counts : `${`${distinct} values: ${counts}`.slice(0, LONGEST_VALUES - 1)}…`;
  }
  if (quartiles) return `${median} (${lower}, ${upper}), ${least} to ${most}`;
  if (notNumber !== undefined) return `numbers, and text such as "${notNumber.slice(0, 20)}"`;
  return kind === "empty" ? "none" : `${thousands(distinct)} different ${kind === "date" ? "dates" : "values"}`;
}
