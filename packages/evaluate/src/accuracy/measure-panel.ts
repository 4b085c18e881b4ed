import { lazy } from "@tdroc/core/internal";
import { valueOf, type Assessment, type Measure, type Quantity } from "@tdroc/roc/internal";
import { isUndefinedResult } from "../failures.js";
import type { Weighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import type { Cell, Layout, Values } from "./layout.js";
import { panelAssessor, panelsOf, type Panel } from "./panel.js";

/** Told of each value as it is computed, while the arrays behind it are still good. Scores come in order. */
export type Observer = (cell: Cell, computed: number | Quantity, assessment: Assessment) => void;

export interface MeasureOptions {
  /** The items to take, ascending. A summary needs its parts among them. Default: all. */
  readonly items?: readonly number[];
  /** Whether a model that cannot be fitted is an error, as it is on the original data, or only an undefined value. */
  readonly isStrict?: boolean;
  /** If the panel is held out, the rows to which its scores were fitted. */
  readonly training?: Panel;
  readonly observe?: Observer;
}

/** The whole analysis as a function of the weights. */
export function measureAll(layout: Layout, weighting: Weighting, options: MeasureOptions = {}): Values {
  const values = layout.emptyValues();
  const panelOf = panelsOf(layout.analysis, weighting);
  layout.analysis.groups.forEach((group, index) => measurePanel(layout, index, panelOf(group), values, options));
  return values;
}

/** Takes the measures of one group on a panel, and writes them to `values`. */
export function measurePanel(layout: Layout, group: number, panel: Panel, values: Values, options: MeasureOptions) {
  const { analysis, differenceOffset } = layout;
  const { items = [...layout.items.keys()], isStrict } = options;
  const summaries = items.filter((item) => "parts" in layout.items[item].measure);
  for (const estimation of analysis.estimations.keys()) {
    const take = taker(analysis, estimation, panel, options);
    for (let horizon = 0; horizon < analysis.horizons.length; horizon++) {
      for (const item of items) {
        const { measure, curve, isScoreless } = layout.items[item];
        if (!("compute" in measure) || (measure.reads === "pairs" && estimation > 0)) continue;
        const start = layout.start(group, estimation, horizon, item);
        const isDifference = measure.compares === true;
        for (let score = +isDifference; score < (isScoreless ? 1 : analysis.scores.length); score++) {
          const index = start + score + (isDifference ? differenceOffset : 0);
          try {
            values.numbers[index] = take(measure, { index, group, estimation, horizon, item, score, isDifference });
          } catch (error) {
            if (!isUndefinedResult(error, isStrict ? [] : ["fit-failed"])) throw error;
            values.reasons.set(index, error.message);
          }
        }
        if (!isDifference && !curve) subtractReference(layout, start, values);
      }
    }
    const startOf = (horizon: number, item: number) => layout.start(group, estimation, horizon, item);
    for (const item of summaries) summarise(layout, startOf, item, values);
  }
}

/** The function that gives one cell's value under an estimation. It is best asked for horizons in rising order. */
function taker(analysis: Analysis, estimation: number, panel: Panel, { training, observe }: MeasureOptions) {
  const assessorsOn = (on: Panel, forPairs = false) =>
    analysis.scores.map((_, score) => panelAssessor(analysis, on, score, analysis.estimations[estimation], forPairs));
  const ofMasses = assessorsOn(panel);
  const ofPairs = lazy(() => assessorsOn(panel, true));
  const trained = training && assessorsOn(training);
  return (measure: Measure, cell: Cell): number => {
    const time = analysis.horizons[cell.horizon];
    const assessors = measure.reads === "pairs" ? ofPairs() : ofMasses;
    const assessment = assessors[cell.score](time);
    if (trained && measure.heldOut) return valueOf(measure.heldOut(assessment, trained[cell.score](time)));
    const computed = measure.compute(assessment, measure.compares ? assessors[0](time) : assessment);
    const value = valueOf(computed);
    observe?.(cell, computed, assessment);
    return value;
  };
}

function subtractReference({ differenceOffset }: Layout, start: number, { numbers, reasons }: Values): void {
  for (let own = start + 1; own <= start + differenceOffset; own++) {
    numbers[own + differenceOffset] = numbers[own] - numbers[start];
    const reason = reasons.get(own) ?? reasons.get(start);
    if (reason) reasons.set(own + differenceOffset, reason);
  }
}

/** A summary stands in the place of the last horizon. */
function summarise(layout: Layout, startOf: (horizon: number, item: number) => number, item: number, values: Values) {
  const { measure } = layout.items[item];
  if (!("parts" in measure)) return;
  const { horizons, scores } = layout.analysis;
  const start = startOf(horizons.length - 1, item);
  for (const score of scores.keys()) {
    const indexes = measure.parts.map((_, part) =>
      horizons.map((_, horizon) => startOf(horizon, item + 1 + part) + score),
    );
    const gap = indexes.flat().find((index) => values.reasons.has(index));
    const parts = indexes.map((part) => part.map((index) => values.numbers[index]));
    if (gap === undefined) values.numbers[start + score] = measure.summarise(parts, horizons);
    else values.reasons.set(start + score, values.reasons.get(gap) ?? "");
  }
  subtractReference(layout, start, values);
}
