import {
  respell,
  withKeys,
  type CurveKind,
  type Result,
  type RunOptions,
  type TableLike,
  type Warning,
} from "@tdroc/evaluate/internal";
import { analyse, type ReportPlan } from "./analysis.js";
import type { ReportDocument } from "./document/document.js";
import { htmlOf } from "./document/html.js";
import { namingOf, type Labels } from "./naming.js";
import { svgOf } from "./plots/chart.js";
import { withoutPrivateWords } from "./private-words.js";
import { reproductionParts } from "./sections/reproduce.js";
import { withoutExtremes } from "./sharing.js";
import { writeUp } from "./write-up.js";

/** What a report says about itself, and how its analysis is run. */
export interface ReportOptions extends RunOptions {
  /** The heading. Default: "Prediction accuracy". */
  readonly title?: string;
  /** Text to show in place of the names of scores, groups, terms and columns. */
  readonly labels?: Labels;
  /** The name of the data file, for the command at the end. Default: `FILE`. */
  readonly file?: string;
  /** More for the analysis file at the end: how the data were read, and the paths of files that the plan holds. */
  readonly stored?: object;
  /** The command that reproduces the report. Default: the one that reads that analysis file. */
  readonly command?: string;
  /** Whether the page calls an option by its flag (the default) or by its label in a form. */
  readonly spelling?: "flag" | "label";
}

/** One figure of a report. */
export interface ReportPlot {
  /** What it shows. `estimates` are the measures in each centre, or at each landmark. */
  readonly kind: CurveKind | "survival" | "risk-groups" | "estimates";
  /** Its name. */
  readonly title: string;
  /** How to read it. */
  readonly reading: string;
  /** A standalone SVG document. */
  readonly svg: string;
}

/** A report, and its parts. */
export interface Report {
  /** One printable page, which loads nothing and gives no subject away. */
  readonly html: string;
  /** The same as plain data, for `reportDocx`. */
  readonly document: ReportDocument;
  /** The warnings of the analysis, and those of reading the file. */
  readonly warnings: readonly Warning[];
  /** The measures and curves at the horizons of the plan, in full: unlike the page, it is not made to be shared. */
  readonly result: Result;
  /** The figures on the page. */
  readonly plots: readonly ReportPlot[];
}

/**
 * Runs a whole analysis and writes it up: the cohort, the measures and their differences, the curves, the models, a
 * methods paragraph with references, and the analysis file. A plan without `measures` gets the usual ones of
 * discrimination, prediction error and calibration. What cannot apply to the plan is left out, and the page says why.
 * @param data The cohort.
 * @param plan The analysis. Without `curves`, every kind is drawn. `split` adds risk groups.
 * @param options The title, the labels, and how to run the job.
 */
export async function report(data: TableLike, plan: ReportPlan, options: ReportOptions = {}): Promise<Report> {
  const { title, labels, file = "FILE", stored, command, spelling = "flag", ...run } = options;
  const findings = await analyse(data, plan, run);
  const pairs = labels && (Array.isArray(labels) ? labels : Object.entries(labels).map((pair) => pair.join("=")));
  const analysis = { ...plan, title, labels: pairs, ...stored };
  const hide = withoutPrivateWords(file, analysis, plan);
  const { result, models, cohort, riskGroups } = findings;
  const naming = namingOf(
    [result, cohort, models, ...riskGroups].filter((one) => one !== undefined),
    labels,
    hide,
  );

  const reader = readerWarnings(data);
  const reword = (text: string) => hide(withoutExtremes(respell(withKeys(text), spelling)));
  const { parts, figures, warnings } = writeUp(findings, naming, reader, reword);
  const ending = await reproductionParts(file, analysis, hide, command);
  const document: ReportDocument = {
    title: title ?? "Prediction accuracy",
    parts: [...parts, { kind: "heading", text: "To reproduce this report" }, ...ending],
  };
  return {
    html: htmlOf(document),
    document,
    warnings: [...reader, ...warnings],
    result,
    get plots() {
      return figures.map(({ chart, ...caption }) => ({ ...caption, svg: svgOf(chart) }));
    },
  };
}

function readerWarnings(data: TableLike): readonly Warning[] {
  const { rowCount, warnings = [] } = data as { rowCount?: unknown; warnings?: readonly Warning[] };
  // Among plain columns, "warnings" would be a column like any other.
  return typeof rowCount === "number" ? warnings : [];
}
