import {
  survival,
  TdrocError,
  type CurveKind,
  type Result,
  type SurvivalPlan,
  type SurvivalResult,
  type TableLike,
} from "@tdroc/evaluate";
import { kindOf } from "./kind.js";
import { namingOf, type Labels, type Naming } from "./naming.js";
import { svgOf, type Chart } from "./plots/chart.js";
import { coefficientChart } from "./plots/coefficient-plot.js";
import { CURVE_LOOKS } from "./plots/curve-kinds.js";
import { curveChart } from "./plots/curve-plot.js";
import { countOf } from "./plots/facets.js";
import { measureChart } from "./plots/measure-plot.js";
import { pixelSize, type PixelSize } from "./plots/size.js";
import { survivalChart } from "./plots/survival-plot.js";
import { volcanoChart } from "./plots/volcano-plot.js";

/** How a plot is drawn. */
export interface PlotOptions {
  /** A heading above it. Default: none, since journals set captions themselves. */
  readonly title?: string;
  /** Its width, or its width and height, as `"85mm"`, `"7x5in"` or pixels. Text is 8 to 9 points at any size. */
  readonly size?: string | PixelSize;
  /** Text to show in place of names, as in `{ bili: "Bilirubin", f: "Women" }`. */
  readonly labels?: Labels;
}

/**
 * Draws a result as a standalone SVG document: the curves of `curve`, the Kaplan–Meier plot of `survival`, a forest of
 * `fit`, a volcano of `screen`, and the measures of `evaluate` as a forest, or against the landmark.
 * @example await plot(await curve("roc", data, plan), { size: "85mm", labels: { bili: "Bilirubin" } })
 */
export async function plot(result: Result, options?: PlotOptions): Promise<string> {
  return draw(result, options, (naming) => chartOf(result, naming));
}

/** Draws one kind of curve, from the result of `evaluate` with several among its `curves`. */
export async function plotCurve(kind: CurveKind, result: Result, options?: PlotOptions): Promise<string> {
  if (!Object.hasOwn(CURVE_LOOKS, kind)) {
    throw new TdrocError("usage", `There is no curve "${kind}". Choose from ${Object.keys(CURVE_LOOKS).join(", ")}.`);
  }
  return draw(result, options, (naming) => curveChart(kind, result, naming));
}

/** Draws the result of `survival`: each group's Kaplan–Meier curve, or cumulative incidence where events compete. */
export async function plotSurvival(result: SurvivalResult, options?: PlotOptions): Promise<string> {
  return draw(result, options, (naming) => survivalChart(result, naming));
}

/** Estimates the survival of a cohort, and draws it as {@link plotSurvival} does. */
export async function plotCohort(
  data: TableLike,
  plan: Omit<SurvivalPlan, "at">,
  options?: PlotOptions,
): Promise<string> {
  return plotSurvival(survival(data, plan), options);
}

function draw(result: Result, options: PlotOptions = {}, make: (naming: Naming) => Chart): string {
  const { title, size, labels, ...rest } = options;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new TdrocError("usage", `A plot has no option "${unknown}". It has title, size and labels.`);
  return svgOf(make(namingOf([result], labels)), { title, ...pixelSize(size) });
}

function chartOf(result: Result, naming: Naming): Chart {
  const { rows } = result;
  const kind = rows.find(({ curve }) => curve)?.curve;
  if (kind === "auc" && countOf(rows, "landmark") > 1) return measureChart(result, naming);
  if (kind) return curveChart(kind, result, naming);
  const charts = {
    screen: volcanoChart,
    survival: () => survivalChart(result as SurvivalResult, naming),
    fit: coefficientChart,
    evaluate: measureChart,
    describe() {
      throw new TdrocError("usage", "The result of describe has no plot. Draw the cohort with plotCohort(data, plan).");
    },
  };
  return charts[kindOf(result)](result, naming);
}
