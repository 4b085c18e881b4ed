import type { Result, Row } from "@tdroc/evaluate";
import { rowColumns } from "./page/estimates.js";
import { explain } from "./page/glossary.js";
import { filledColumns } from "./page/table.js";

/** A table of plain text. */
export interface SummaryTable {
  /** The names of the columns. */
  readonly headings: readonly string[];
  /** The cells, row by row. */
  readonly cells: readonly (readonly string[])[];
}

/** The measures of a result, named and rounded as in the report, for a page of your own. Curves are left out. */
export function summaryTable({ rows, settings }: Result): SummaryTable {
  const measures = rows.filter(({ curve }) => curve === undefined);
  const described = new Set(measures.filter(({ reference }) => reference === undefined).map(({ measure }) => measure));
  const name = {
    heading: "Measure",
    cell: ({ measure, reference }: Row) =>
      explain(measure).name + (reference !== undefined && described.has(measure) ? ": difference" : ""),
  };
  const columns = filledColumns(measures, [name, ...rowColumns(settings)]);
  return {
    headings: columns.map(({ heading }) => heading),
    cells: measures.map((row) => columns.map(({ cell }) => cell(row) ?? "")),
  };
}
