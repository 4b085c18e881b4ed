import {
  survival,
  type Columns,
  type CurveKind,
  type Plan,
  type Result,
  type RunOptions,
  type Table,
  type Warning,
} from "@tdroc/evaluate";
import { groups } from "d3-array";
import { analyse } from "./analysis.js";
import { commandLine } from "./command-line.js";
import type { ReportDocument, ReportPart } from "./document/document.js";
import { htmlOf } from "./document/html.js";
import { namingOf, type Labels } from "./naming.js";
import { svgOf, type Chart } from "./plots/chart.js";
import { curveChart } from "./plots/curve-plot.js";
import { survivalChart } from "./plots/survival-plot.js";
import { READINGS } from "./sections/captions.js";
import { accuracyTables, comparisonTables } from "./sections/estimates.js";
import { writeMethods } from "./sections/methods.js";
import { subjectParts } from "./sections/subjects.js";

/** What a report says about itself, and how its analysis is run. */
export interface ReportOptions extends RunOptions {
  /** The heading. Default: "Prediction accuracy". */
  readonly title?: string;
  /** Text to show in place of the names of scores, groups and columns. */
  readonly labels?: Labels;
  /** The command that reproduces the report. Default: the one that matches the plan, with `FILE` for the data. */
  readonly command?: string;
}

/** One figure of a report. */
export interface ReportPlot {
  /** What it shows. */
  readonly kind: CurveKind | "survival";
  /** Its name. */
  readonly title: string;
  /** How to read it. */
  readonly reading: string;
  /** A standalone SVG document. */
  readonly svg: string;
}

/** A report, and its parts. */
export interface Report {
  /** One printable page, which loads nothing and holds no subject's row. */
  readonly html: string;
  /** The same as plain data, for `reportDocx`. */
  readonly document: ReportDocument;
  /** The warnings on the page. */
  readonly warnings: readonly Warning[];
  /** The measures and curves at the horizons of the plan. */
  readonly result: Result;
  /** The figures on the page. */
  readonly plots: readonly ReportPlot[];
}

/**
 * Runs a whole analysis and writes it up: who was analysed, the measures and their differences, the curves, the
 * warnings, and a methods paragraph with citations. A plan without `measures` gets the usual ones of discrimination,
 * prediction error and calibration. What cannot apply to the plan is left out, and the page says why.
 * @param data The cohort. If `readTable` read it, the reader's warnings go on the page too.
 * @param plan The analysis. Without `curves`, every kind is drawn.
 * @param options The title, the command, and how to run the job.
 */
export async function report(data: Table | Columns, plan: Plan, options: ReportOptions = {}): Promise<Report> {
  const { title = "Prediction accuracy", labels, command, ...run } = options;
  const { result, overTime, omissions } = await analyse(data, plan, run);
  const { time, event, cause, censored, entry, weights, by, level } = plan;
  const intervals = plan.ci === "none" ? { ci: plan.ci } : { level };
  const cohort = await survival(data, { time, event, cause, censored, entry, weights, by, ...intervals });
  const naming = namingOf([result], labels);
  const charts: { kind: ReportPlot["kind"]; chart: Chart; reading: string }[] = [
    { kind: "survival", chart: survivalChart(cohort, naming), reading: "" },
  ];
  for (const [kind, reading] of Object.entries(READINGS) as [CurveKind, string][]) {
    const source = kind === "auc" ? overTime : result;
    if (source?.rows.some((row) => row.curve === kind))
      charts.push({ kind, chart: curveChart(kind, source, naming), reading });
  }
  const plots = charts.map(({ kind, chart, reading }) => ({ kind, title: chart.name, reading, svg: svgOf(chart) }));
  const [first, ...figures] = charts.map(({ chart, reading }): ReportPart => ({
    kind: "figure",
    caption: `${chart.name}.`,
    reading,
    pages: chart.pages().map((page) => svgOf(page)),
    narrow: svgOf(chart, { width: 340 }),
  }));
  const raised = [readerWarnings(data), result.warnings, overTime?.warnings ?? [], cohort.warnings].flat();
  const warnings = groups(raised, ({ message }) => message).map(([, [first]]) => first);
  const methods = writeMethods({ result, overTime, omissions }, cohort.settings.competing !== undefined);
  const section = (text: string, parts: ReportPart[]): ReportPart[] =>
    parts.length > 0 ? [{ kind: "heading", text }, ...parts] : [];
  const parts = [
    ...section("The cohort", [...subjectParts(result, naming), first]),
    ...section(
      "Warnings",
      warnings.length > 0 ? [{ kind: "warnings", items: warnings.map(({ message }) => message) }] : [],
    ),
    ...section("Accuracy", accuracyTables(result, naming)),
    ...section("Comparisons", comparisonTables(result, naming)),
    ...section("Curves", figures),
    ...section("Not shown", omissions.length > 0 ? [{ kind: "list", items: omissions }] : []),
    ...section("Methods", [{ kind: "paragraph", text: methods.text }]),
    ...section("References", [{ kind: "references", items: methods.references }]),
    ...section("To reproduce this report", [{ kind: "code", text: command ?? commandLine("report", "FILE", plan) }]),
  ];
  const document = { title, parts };
  return { html: htmlOf(document), document, warnings, result, plots };
}

function readerWarnings(data: Table | Columns): readonly Warning[] {
  const { rowCount, warnings = [] } = data as Table & { warnings?: readonly Warning[] };
  // Among plain columns, "warnings" would be a column like any other.
  return typeof rowCount === "number" ? warnings : [];
}
