import type { Columns, CurveKind, Plan, Result, RunOptions, Table, Warning } from "@tdroc/evaluate";
import { groups } from "d3-array";
import { analyse } from "./analysis.js";
import { commandLine } from "./command-line.js";
import { writePage } from "./page/page.js";
import { cohortReading } from "./page/subjects.js";
import { CURVE_LOOKS, type CurveLook } from "./plots/curve-kinds.js";
import { plotCurve } from "./plots/curve-plot.js";
import { drawCohort } from "./plots/survival-plot.js";

/** What a report says about itself, and how its analysis is run. */
export interface ReportOptions extends RunOptions {
  /** The heading. Default: "Prediction accuracy". */
  readonly title?: string;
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
  const { title = "Prediction accuracy", command, ...run } = options;
  const { result, overTime, omissions } = await analyse(data, plan, run);
  const { time, event, cause, censored, entry, weights, by, level } = plan;
  const intervals = plan.ci === "none" ? { ci: plan.ci } : { level };
  const cohort = drawCohort(data, { time, event, cause, censored, entry, weights, by, ...intervals });
  const isIncidence = cohort.result.settings.competing !== undefined;

  const plots: ReportPlot[] = [];
  for (const [kind, look] of Object.entries(CURVE_LOOKS) as [CurveKind, CurveLook][]) {
    const source = kind === "auc" ? overTime : result;
    if (!source?.rows.some((row) => row.curve === kind)) continue;
    plots.push({ kind, title: look.title, reading: look.reading, svg: await plotCurve(kind, source) });
  }
  plots.push({ kind: "survival", ...cohortReading(cohort.result, result, isIncidence), svg: cohort.svg });

  const raised = [readerWarnings(data), result.warnings, overTime?.warnings ?? [], cohort.result.warnings].flat();
  const warnings = groups(raised, ({ message }) => message).map(([, [first]]) => first);
  const html = writePage({
    title,
    command: command ?? commandLine("report", "FILE", plan),
    result,
    overTime,
    isIncidence,
    plots,
    omissions,
    warnings,
  });
  return { html, warnings, result, plots };
}

function readerWarnings(data: Table | Columns): readonly Warning[] {
  const { rowCount, warnings = [] } = data as Table & { warnings?: readonly Warning[] };
  // Among plain columns, "warnings" would be a column like any other.
  return typeof rowCount === "number" ? warnings : [];
}
