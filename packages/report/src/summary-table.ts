import type { Result, Row } from "@tdroc/evaluate";
import { formatPlain } from "./format.js";
import { measureName } from "./naming.js";
import { numberColumns } from "./sections/estimates.js";
import { filledColumns } from "./sections/table.js";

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
  const nameOf = ({ measure, reference }: Row) =>
    measureName(measure, settings) + (reference !== undefined && described.has(measure) ? ": difference" : "");
  const columns = filledColumns<Row>(measures, [
    { heading: "Measure", cell: nameOf },
    { heading: "Score", cell: ({ score }) => score },
    { heading: "Reference", cell: ({ reference }) => reference },
    { heading: "Method", cell: ({ method }) => method },
    { heading: settings.by ?? "Group", cell: ({ group }) => group },
    { heading: "Among", cell: ({ among }) => among },
    { heading: "From risk", cell: ({ from }) => from },
    { heading: "To risk", cell: ({ to }) => to },
    { heading: "Horizon", cell: ({ time }) => (time === undefined ? undefined : formatPlain(time)) },
    ...numberColumns(settings),
    { heading: "Note", cell: ({ reason }) => reason },
  ]);
  return {
    headings: columns.map(({ heading }) => heading),
    cells: measures.map((row) => columns.map(({ cell }) => cell(row) ?? "")),
  };
}
