import type { Result, Warning } from "@tdroc/evaluate";
import { groups, max } from "d3-array";
import type { ReportFindings } from "./analysis.js";
import type { FigurePart, ListPart, ReportPart } from "./document/document.js";
import { reworded } from "./document/reword.js";
import { formatCount, formatList } from "./format.js";
import type { Naming } from "./naming.js";
import { svgOf } from "./plots/chart.js";
import { coefficientTables } from "./sections/coefficients.js";
import { cohortTables } from "./sections/cohort.js";
import { accuracyTables, comparisonTables } from "./sections/estimates.js";
import { curveFigures, survivalFigure, type Captioned } from "./sections/figures.js";
import { groupTables } from "./sections/groups.js";
import { writeMethods } from "./sections/methods.js";
import { horizonTables, subjectsParagraph } from "./sections/subjects.js";
import { FEWEST, hasFewCases, sizeOf, withoutGroups, withoutRareTerms } from "./sharing.js";

/** The width of a figure on a phone. */
const NARROW = 350;
/** The reader's warnings that speak only of a file's layout. The others can quote a cell. */
const OF_LAYOUT = ["title-skipped", "row-names", "other-sheets", "repeated-name", "duration"];

/** The sections of a report, in order, with its figures and its warnings. */
export function writeUp(
  findings: ReportFindings,
  naming: Naming,
  reader: readonly Warning[],
  reword: (text: string) => string,
) {
  const hidden = smallGroups(findings.result);
  const result = withoutGroups(findings.result, hidden);
  const overTime = findings.overTime && withoutGroups(findings.overTime, hidden);
  const incidence = findings.incidence && withoutGroups(findings.incidence, hidden);
  const riskGroups = findings.riskGroups.map((split) => withoutGroups(split, smallGroups(split)));
  const models = findings.models && withoutRareTerms(findings.models, findings.cohort?.columns ?? []);

  const cohortFigures = incidence?.rows.length ? [survivalFigure(incidence, naming)] : [];
  const curves = curveFigures(withReasons(result, reword), overTime, findings.drawn, naming);
  const groupFigures = riskGroups.map((split) => survivalFigure(split, naming.of(split)));
  const raised = [result, ...(models ? [models] : []), ...riskGroups].flatMap(({ warnings }) => warnings);
  const warnings = groups(raised.filter(isOfPlan(result)), ({ message }) => message).map(([, [first]]) => first);
  const quoting = reader.filter(({ code }) => !OF_LAYOUT.includes(code));
  const said = [...reader.filter((warning) => !quoting.includes(warning)), ...warnings];
  const hiddenCount = hidden.size + findings.riskGroups.reduce((count, split) => count + smallGroups(split).size, 0);
  const omissions = [
    ...findings.omissions,
    !incidence &&
      `The curve of the cohort: no time has ${FEWEST} cases before it and ${FEWEST} subjects followed beyond it.`,
    hiddenCount > 0 &&
      `${formatCount(hiddenCount)} ${hiddenCount === 1 ? "group" : "groups"} of fewer than ${FEWEST} subjects, who could be recognised.`,
    result.counts.horizons.some(hasFewCases) &&
      `The curves at a horizon with fewer than ${FEWEST} cases or controls, whose scores they would show.`,
    models !== findings.models &&
      `The coefficients of categories of fewer than ${FEWEST} subjects, who could be recognised.`,
    quoting.length > 0 &&
      `${formatCount(quoting.length)} of the warnings from reading the file, since they can quote its cells.`,
  ];
  const methods = writeMethods(findings, naming, hidden.size === 0);

  const parts: ReportPart[] = [
    { kind: "lead", text: leadOf(result, naming) },
    ...section("The cohort", [
      subjectsParagraph(result, hidden.size === 0),
      ...(findings.cohort
        ? [...whoIsDescribed(findings.cohort, result), ...cohortTables(findings.cohort, naming, hidden)]
        : []),
      ...cohortFigures.map(figurePart),
      ...horizonTables(result, naming),
    ]),
    ...section(
      "Warnings",
      list(
        "warnings",
        said.map(({ message }) => message),
      ),
    ),
    ...section("Accuracy", accuracyTables(result, naming)),
    ...section("Comparisons", comparisonTables(result, naming)),
    ...section("Curves", curves.map(figurePart)),
    ...section(
      "Risk groups",
      riskGroups.flatMap((split, k) => [...groupTables(split, naming.of(split)), figurePart(groupFigures[k])]),
    ),
    ...section("Models", models ? coefficientTables(models, naming) : []),
    ...section(
      "Not shown",
      list(
        "list",
        omissions.filter((text) => text !== false),
      ),
    ),
    ...section("Methods", [{ kind: "paragraph", text: methods.text }]),
    ...section("References", list("references", methods.references)),
  ];
  return {
    parts: numbered(reworded(parts, reword)),
    figures: [...curves, ...cohortFigures, ...groupFigures],
    warnings,
  };
}

/** A figure says why a curve is missing, and cannot be reworded once it is drawn. */
function withReasons(result: Result, reword: (text: string) => string): Result {
  return { ...result, rows: result.rows.map((row) => (row.reason ? { ...row, reason: reword(row.reason) } : row)) };
}

function leadOf({ n, settings: { scores = [], at = [], landmark } }: Result, naming: Naming): string {
  const who = scores.length > 3 ? `${scores.length} scores` : formatList(scores.map(({ label }) => naming.name(label)));
  const when =
    at.length > 4
      ? `${at.length} horizons`
      : `${formatList(at.map((time, k) => (k === 0 ? naming.time(time) : naming.span(time))))}`;
  return `How well ${who} ${scores.length === 1 ? "predicts" : "predict"} the event at ${when}${landmark ? " from each landmark" : ""}, in ${formatCount(n)} subjects.`;
}

function whoIsDescribed(cohort: Result, { n, settings }: Result): ReportPart[] {
  const sentences = [
    cohort.n !== n && `The table of the cohort covers all ${formatCount(cohort.n)} subjects whose outcome is known.`,
    settings.design !== undefined &&
      "Sampling favours cases, so what the table gives of the sampled subjects alone is not true of the cohort.",
    settings.imputation !== undefined && "The cohort is described by the first of the imputed data sets.",
  ].filter(Boolean);
  return sentences.length > 0 ? [{ kind: "paragraph", text: sentences.join(" ") }] : [];
}

function smallGroups({ counts }: Result): Set<string | undefined> {
  const grouped = groups(
    counts.horizons.filter(({ group }) => group !== undefined),
    ({ group }) => group,
  );
  return new Set(grouped.filter(([, horizons]) => (max(horizons, sizeOf) ?? 0) < FEWEST).map(([group]) => group));
}

/** The further analyses run at times, and without options, that the user did not choose, and should not warn of those. */
function isOfPlan(result: Result): (warning: Warning) => boolean {
  return (warning) => result.warnings.includes(warning) || !["past-follow-up", "unused-option"].includes(warning.code);
}

function section(text: string, parts: readonly ReportPart[]): ReportPart[] {
  return parts.length > 0 ? [{ kind: "heading", text }, ...parts] : [];
}

function list(kind: ListPart["kind"], items: readonly string[]): ListPart[] {
  return items.length > 0 ? [{ kind, items }] : [];
}

function figurePart({ title, reading, chart }: Captioned): FigurePart {
  const pages = chart.pages().map((page) => svgOf(page));
  return { kind: "figure", caption: `${title}.`, reading, pages, narrow: svgOf(chart, { width: NARROW }) };
}

function numbered(parts: readonly ReportPart[]): ReportPart[] {
  const counts = { table: 0, figure: 0 };
  return parts.map((part) => {
    if (part.kind !== "table" && part.kind !== "figure") return part;
    return {
      ...part,
      caption: `${part.kind === "table" ? "Table" : "Figure"} ${++counts[part.kind]}. ${part.caption}`,
    };
  });
}
