import type { Result, Row, Settings } from "@tdroc/evaluate";
import { groups } from "d3-array";
import { formatEstimate, formatInterval, formatLevel, formatP, formatPlain } from "../format.js";
import { markup, type Content } from "../markup.js";
import { explain } from "./glossary.js";
import { table, type Column } from "./table.js";

/** A table for each measure, under a line on how to read it. */
export function measuresSection({ rows, settings }: Result): Content {
  const own = rows.filter((row) => row.curve === undefined && row.reference === undefined);
  if (own.length === 0) return false;
  const validated = own.some(({ apparent }) => apparent !== undefined);
  return [
    validated &&
      markup`<p>Estimates are cross-validated: each subject was scored by a model fitted to others. The apparent value, on the subjects that fitted the model, tends to flatter it.</p>`,
    tables(own, settings, () => true),
  ];
}

/** The differences from the reference score, and the measures that compare two scores. */
export function differencesSection({ rows, settings }: Result): Content {
  const compared = rows.filter((row) => row.curve === undefined && row.reference !== undefined);
  if (compared.length === 0) return false;
  const isExplained = (measure: string) => rows.some((row) => row.measure === measure && row.reference === undefined);
  return [
    markup`<p>Each score is set against the reference, in the same subjects. A difference is the score's value minus the reference's. If its interval holds 0, the data do not show that the two differ.</p>`,
    tables(compared, settings, (measure) => !isExplained(measure)),
  ];
}

function tables(rows: readonly Row[], settings: Settings, needsReading: (measure: string) => boolean): Content {
  return groups(rows, ({ measure }) => measure).map(([measure, members]) => {
    const { name, reading } = explain(measure);
    return needsReading(measure)
      ? markup`<h3>${name}</h3>${reading && markup`<p class="reading">${reading}</p>`}${table(members, rowColumns(settings))}`
      : markup`<h3>${name}: difference</h3>${table(members, rowColumns(settings))}`;
  });
}

export function rowColumns(settings: Settings): Column<Row>[] {
  const optional = (value: number | null | undefined, format: (value: number) => string) =>
    value == null ? undefined : format(value);
  return [
    { heading: "Score", cell: ({ score }) => score },
    { heading: "Reference", cell: ({ reference }) => reference },
    { heading: "Method", cell: ({ method }) => method },
    { heading: settings.by ?? "Group", cell: ({ group }) => group },
    { heading: "Among", cell: ({ among }) => among },
    { heading: "From risk", isNumber: true, cell: ({ from }) => from },
    { heading: "To risk", isNumber: true, cell: ({ to }) => to },
    { heading: "Horizon", isNumber: true, cell: ({ time }) => optional(time, formatPlain) },
    { heading: "Estimate", isNumber: true, cell: ({ estimate }) => optional(estimate, formatEstimate) ?? "undefined" },
    { heading: `${formatLevel(settings)} interval`, isNumber: true, cell: formatInterval },
    { heading: "Apparent", isNumber: true, cell: ({ apparent }) => optional(apparent, formatEstimate) },
    { heading: "p", isNumber: true, cell: ({ p }) => optional(p, formatP) },
    { heading: "Note", cell: ({ reason }) => reason },
  ];
}
