import { aboutMeasure, type Result, type Settings, type Row } from "@tdroc/evaluate/internal";
import type { TablePart } from "../document/document.js";
import { capitalise, distinct, formatEstimate, formatInterval, formatLevel, formatP } from "../format.js";
import type { Naming } from "../naming.js";
import { countOf, describeRow, splitBy } from "../plots/facets.js";
import { tableOf, type TableColumn } from "./table.js";

/** With more rows than this, each measure gets a table of its own, so that the notes stay near their rows. */
const LONGEST = 30;
const APPARENT = "Apparent: the value on the very subjects who were used in fitting, which tends to flatter.";
const DOUBT = "Where an interval holds 0, the data do not show a difference.";

/** The measures of each score, with a note on how to read each. */
export function accuracyTables(result: Result, naming: Naming): TablePart[] {
  const own = result.rows.filter(({ curve, reference }) => curve === undefined && reference === undefined);
  return estimateTables(own, result, naming, (rows, measure = "Accuracy") => ({
    caption: `${measure} of ${whose(rows, naming)}.`,
    notes: readings(rows, result.settings),
  }));
}

/** The differences from the reference score, and the measures that compare two scores. */
export function comparisonTables(result: Result, naming: Naming): TablePart[] {
  const rows = result.rows.filter(({ curve }) => curve === undefined);
  const measured = new Set(rows.filter(({ reference }) => reference === undefined).map(({ measure }) => measure));
  return splitBy(
    rows.filter(({ reference }) => reference !== undefined),
    ["reference"],
  ).flatMap((against) => {
    const reference = naming.name(against[0].reference ?? "");
    const [differences, others] = [true, false].map((is) =>
      against.filter(({ measure }) => measured.has(measure) === is),
    );
    return [
      ...estimateTables(differences, result, naming, (rows, measure = "Differences in the same subjects") => ({
        caption: `${measure}: ${whose(rows, naming)} minus ${reference}.`,
        notes: rows.some(({ lower }) => lower !== undefined) ? [DOUBT] : [],
      })),
      ...estimateTables(others, result, naming, (rows) => ({
        caption: `Comparison of ${whose(rows, naming)} with ${reference}.`,
        notes: readings(rows, result.settings),
      })),
    ];
  });
}

function estimateTables(
  rows: readonly Row[],
  { settings }: Result,
  naming: Naming,
  wordsOf: (rows: readonly Row[], measure?: string) => { caption: string; notes: string[] },
): TablePart[] {
  if (rows.length === 0) return [];
  const isLong = rows.length > LONGEST;
  return (isLong ? splitBy(rows, ["measure"]) : [rows]).map((part) => {
    const { caption, notes } = wordsOf(part, isLong ? naming.measure(part[0].measure) : undefined);
    const isValidated = part.some(({ apparent }) => apparent !== undefined);
    return estimateTable(caption, part, settings, naming, [...notes, isValidated && APPARENT]);
  });
}

function whose(rows: readonly Row[], naming: Naming): string {
  return countOf(rows, "score") === 1
    ? describeRow(rows.find(({ score }) => score) ?? rows[0], ["score"], naming)
    : "each score";
}

/** The columns of an estimate and all that goes with it. */
export function numberColumns(settings: Settings): TableColumn<Row>[] {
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
  rows: readonly Row[],
  settings: Settings,
  naming: Naming,
  notes: readonly (string | false)[],
): TablePart {
  const who = (["score", "method"] as const).filter((facet) => countOf(rows, facet) > 1);
  const scoreOf = (row: Row) => describeRow(row, who, naming);
  const measureOf = (row: Row) => naming.measure(row.measure);
  const placeOf = (row: Row) => describeRow(row, ["group", "landmark", "time"], naming);
  const [isByScore, isOneMeasure] = [who.length > 0, new Set(rows.map(measureOf)).size === 1];
  const isByPlace = !isByScore && isOneMeasure && new Set(rows.map(placeOf)).size > 1;
  // The rows differ in the first of these that varies, and the others make the headings.
  const [heading, nameOf, above] = isByScore
    ? [capitalise(who.join(" and ")), scoreOf, [measureOf, placeOf]]
    : isByPlace
      ? [measureOf(rows[0]), placeOf, []]
      : ["Measure", measureOf, [placeOf]];
  const joined = (...words: (string | undefined)[]) => words.filter(Boolean).join(", ");
  return tableOf(isByScore ? splitBy(rows, ["measure"]).flat() : rows, {
    caption,
    columns: [{ heading, cell: (row) => joined(nameOf(row), detailOf(row)) }, ...numberColumns(settings)],
    runOf: (row) => joined(...above.map((wordsOf) => wordsOf(row))),
    footnoteOf,
    notes,
  });
}

export function degreesOfFreedom(degrees: number): string {
  return `${degrees} ${degrees === 1 ? "degree" : "degrees"} of freedom`;
}

function detailOf({ among, from, to, test, degrees }: Row): string | undefined {
  if (among) return `${among} from ${from} to ${to}`;
  if (!test || degrees === undefined) return undefined;
  return `${test === "likelihood-ratio" ? test : capitalise(test)} χ² on ${degreesOfFreedom(degrees)}`;
}

function footnoteOf({ reason, tau, predictionLower: lower, predictionUpper: upper }: Row): string | undefined {
  if (tau === undefined) return reason;
  const range = formatInterval({ lower, upper });
  return `Pooled by random effects, with τ = ${formatEstimate(tau)} on the scale of the interval.${range ? ` Prediction interval for a new centre: ${range}.` : ""}`;
}

function readings(rows: readonly Row[], settings: Settings): string[] {
  const abouts = distinct(rows.map(({ measure }) => measure)).map((measure) => aboutMeasure(measure, settings));
  const firsts = abouts.filter(
    ({ sentence }, k) => sentence && abouts.findIndex((other) => other.sentence === sentence) === k,
  );
  return firsts.map(({ label, sentence }) => `${capitalise(label.replace(/ at \S+ = .*/, ""))}. ${sentence}`);
}
