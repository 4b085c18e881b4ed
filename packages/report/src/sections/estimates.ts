import type { Result, Settings } from "@tdroc/evaluate";
import type { TablePart } from "../document/document.js";
import { capitalise, distinct, formatEstimate, formatInterval, formatLevel, formatP } from "../format.js";
import type { Naming } from "../naming.js";
import { countOf, describeRow, splitBy, type AnyRow, type Facet } from "../plots/facets.js";
import { explain } from "./glossary.js";
import { tableOf, type Column } from "./table.js";

/** The measures of each score, with a note on how to read each. */
export function accuracyTables({ rows, settings }: Result, naming: Naming): TablePart[] {
  const own = rows.filter(({ curve, reference }) => curve === undefined && reference === undefined);
  if (own.length === 0) return [];
  const isValidated = own.some(({ apparent }) => apparent !== undefined);
  const apparent = "Apparent: the value on the very subjects who were used in fitting, which tends to flatter.";
  const caption =
    countOf(own, "score") === 1 ? `Accuracy of ${describeRow(own[0], ["score"], naming)}.` : "Accuracy of each score.";
  return [estimateTable(caption, own, settings, naming, [isValidated && apparent, ...readings(own)])];
}

/** The differences from the reference score, and the measures that compare two scores. */
export function comparisonTables({ rows, settings }: Result, naming: Naming): TablePart[] {
  const measured = new Set(
    rows.filter(({ curve, reference }) => !curve && reference === undefined).map(({ measure }) => measure),
  );
  const compared = rows.filter(({ curve, reference }) => curve === undefined && reference !== undefined);
  const isDifference = ({ measure }: AnyRow) => measured.has(measure);
  return splitBy(compared, ["reference"]).flatMap((against) => {
    const reference = naming.name(against[0].reference ?? "");
    const [differences, others] = [against.filter(isDifference), against.filter((row) => !isDifference(row))];
    const whose = (members: AnyRow[]) =>
      countOf(members, "score") === 1 ? describeRow(members[0], ["score"], naming) : "each score";
    const doubt =
      differences.some(({ lower }) => lower !== undefined) &&
      "Where an interval holds 0, the data do not show a difference.";
    return [
      differences.length > 0 &&
        estimateTable(
          `Differences in the same subjects: ${whose(differences)} minus ${reference}.`,
          differences,
          settings,
          naming,
          [doubt],
        ),
      others.length > 0 &&
        estimateTable(`What ${whose(others)} adds to ${reference}.`, others, settings, naming, readings(others)),
    ].filter((table) => table !== false);
  });
}

/** The columns of an estimate and all that goes with it. */
export function numberColumns(settings: Settings): Column<AnyRow>[] {
  const optional = (value: number | null | undefined, format: (value: number) => string) =>
    value == null ? undefined : format(value);
  return [
    { heading: "Estimate", cell: ({ estimate }) => optional(estimate, formatEstimate) ?? "undefined" },
    { heading: `${formatLevel(settings)} interval`, cell: formatInterval },
    { heading: "Apparent", cell: ({ apparent }) => optional(apparent, formatEstimate) },
    { heading: "p", cell: ({ p }) => optional(p, formatP) },
  ];
}

/** Whatever is not the name of a row goes into a heading across the table, so that the numbers always have room. */
function estimateTable(
  caption: string,
  rows: readonly AnyRow[],
  settings: Settings,
  naming: Naming,
  notes: readonly (string | false)[],
): TablePart {
  const who = (["score", "method"] as const).filter((facet) => countOf(rows, facet) > 1);
  const where: Facet[] = ["group", "landmark", "time"];
  const place = (row: AnyRow) => [row.tau !== undefined && "all centres", describeRow(row, where, naming)].filter(Boolean).join(", ");
  const isByScore = who.length > 0;
  const ordered = isByScore ? splitBy(rows, ["measure"]).flat() : rows;
  return tableOf(ordered, {
    caption,
    columns: [
      {
        heading: isByScore ? capitalise(who.join(" and ")) : "Measure",
        cell: (row) =>
          [isByScore ? describeRow(row, who, naming) : explain(row.measure).name, detailOf(row)]
            .filter(Boolean)
            .join(", "),
      },
      ...numberColumns(settings),
    ],
    runOf: (row) => [isByScore && explain(row.measure).name, place(row)].filter(Boolean).join(", "),
    footnoteOf,
    notes,
  });
}

export function degreesOfFreedom(degrees: number): string {
  return `${degrees} ${degrees === 1 ? "degree" : "degrees"} of freedom`;
}

function detailOf({ among, from, to, test, degrees }: AnyRow): string | undefined {
  if (among) return `${among} from ${from} to ${to}`;
  if (!test || degrees === undefined) return undefined;
  return `${test === "likelihood-ratio" ? test : capitalise(test)} χ² on ${degreesOfFreedom(degrees)}`;
}

function footnoteOf({ reason, tau, predictionLower: lower, predictionUpper: upper }: AnyRow): string | undefined {
  if (tau === undefined) return reason;
  const range = formatInterval({ lower, upper });
  return `Pooled by random effects, with τ = ${formatEstimate(tau)}.${range ? ` Prediction interval for a new centre: ${range}.` : ""}`;
}

function readings(rows: readonly AnyRow[]): string[] {
  const explained = distinct(rows.map(({ measure }) => measure.split("@")[0])).map(explain);
  return explained.flatMap(({ name, reading }) => (reading ? `${name}. ${reading}` : []));
}
