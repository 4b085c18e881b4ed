import type { CurveKind, Result, SurvivalResult } from "@tdroc/evaluate";
import type { Naming } from "../naming.js";
import type { Chart } from "../plots/chart.js";
import { curveChart } from "../plots/curve-plot.js";
import { countOf } from "../plots/facets.js";
import { hasCentres, measureChart } from "../plots/measure-plot.js";
import { survivalChart } from "../plots/survival-plot.js";
import { coarseSurvival, FEWEST, withCoarseCurves } from "../sharing.js";

/** A chart, with its caption. */
export interface Captioned {
  readonly kind: CurveKind | "survival" | "risk-groups" | "estimates";
  readonly title: string;
  /** How to read it, for someone who has not met it before. */
  readonly reading: string;
  readonly chart: Chart;
}

const READINGS: Record<CurveKind, (result: Result) => (string | false)[]> = {
  roc: () => [
    "The share of cases that each cutoff catches, against the share of controls that it wrongly flags.",
    "The nearer the top left corner, the better. The diagonal is a coin toss.",
  ],
  auc: ({ rows }) => [
    `How well a score separates cases from controls as the ${countOf(rows, "landmark") > 1 ? "landmark" : "horizon"} moves.`,
    "1 is perfect, and the line at 0.5 is chance.",
  ],
  ppv: () => [
    "The chance of the event by the horizon among those who score above each quantile.",
    "Subjects with equal scores are on the same side of any cutoff.",
  ],
  decision: (result) => [
    "The net benefit of treating those whose predicted risk is above a threshold.",
    "A score is of use at the thresholds where it lies above both treating all and treating none.",
    markerRisks(result),
  ],
  calibration: (result) => [
    "The risk that was observed, against the risk that was predicted.",
    "On the diagonal they agree. Above it the predictions are too low, and below it too high.",
    markerRisks(result),
    (result.settings.cv ?? result.settings.optimism ?? result.settings.leaveOut) === undefined &&
      result.settings.scores?.some(({ kind }) => kind === "marker" || kind === "model") === true &&
      "Risks that were fitted to these same data lie near the diagonal in any case.",
  ],
  predictiveness: (result) => [
    "The predicted risks, from the lowest to the highest. A useful score spreads them widely, and a flat curve tells nobody apart.",
    markerRisks(result),
  ],
};

const FROM_LANDMARK = "Each horizon counts from its landmark, among the subjects who were still followed then.";

const WITHHELD: Partial<Record<CurveKind, string>> = {
  roc: ` Corners are drawn at least ${FEWEST} subjects apart; the estimates use them all.`,
  calibration: ` The histogram leaves out bins of fewer than ${FEWEST} subjects.`,
};

/** A figure for each kind of curve that the results hold, and one for centres or landmarks. */
export function curveFigures(
  result: Result,
  overTime: Result | undefined,
  drawn: readonly CurveKind[],
  naming: Naming,
): Captioned[] {
  const atHorizons = withCoarseCurves(result);
  // Nobody asked for these horizons, so one with too few cases is passed over without a word.
  const grid = overTime && { ...overTime, rows: overTime.rows.filter(({ reason }) => !reason) };
  const curves = (Object.keys(READINGS) as CurveKind[]).flatMap((kind): Captioned[] => {
    const source = kind === "auc" ? grid : atHorizons;
    const isDefined = source?.rows.some(({ curve, estimate }) => curve === kind && estimate !== null);
    if (!source || !isDefined || !drawn.includes(kind)) return [];
    const chart = curveChart(kind, source, naming);
    return [{ kind, title: chart.name, reading: curveReading(kind, source) + (WITHHELD[kind] ?? ""), chart }];
  });
  const rows = result.rows.filter(({ curve }) => curve === undefined);
  if (!hasCentres(rows) && countOf(rows, "landmark") < 2) return curves;
  const chart = measureChart({ ...result, rows }, naming);
  const reading =
    countOf(rows, "landmark") < 2
      ? "The diamond pools the centres. A prediction interval says what to expect in a new centre."
      : "Each point uses what was known at its landmark, in the subjects who were still followed then.";
  return [{ kind: "estimates", title: chart.name, reading, chart }, ...curves];
}

/** How to read a kind of curve. */
export function curveReading(kind: CurveKind, result: Result): string {
  return [...READINGS[kind](result), result.settings.landmark && FROM_LANDMARK].filter(Boolean).join(" ");
}

export function survivalFigure(result: SurvivalResult, naming: Naming): Captioned {
  const chart = survivalChart(result, naming, coarseSurvival(result));
  const { competing, scores: [score] = [] } = result.settings;
  const what = competing ? "having had the event, allowing for competing events" : "being free of the event";
  return {
    kind: score ? "risk-groups" : "survival",
    title: score ? `${chart.name} in the risk groups of ${naming.name(score.label)}` : chart.name,
    reading: `The chance of ${what}. So that no subject's own time shows, it is drawn through round times, and never moves by fewer than ${FEWEST} events.`,
    chart,
  };
}

function markerRisks({ settings }: Result): string | false {
  return settings.markerFit !== undefined && "A marker's risks come from a fit to these data.";
}
