import type { CurveKind, Row } from "@tdroc/evaluate";
import { max } from "d3-array";
import { roundDomain, type Axis } from "./axis.js";

/** How one kind of curve is drawn and read. */
export interface CurveLook {
  readonly title: string;
  /** How to read it, for someone who has not met it before. */
  readonly reading: string;
  /** The field of the rows that runs along the horizontal axis. */
  readonly along: "fpr" | "quantile" | "time" | "risk";
  readonly xLabel: string;
  readonly yLabel: string;
  /** The ranges of the axes. */
  domains(rows: readonly Row[]): { x: Axis["domain"]; y: Axis["domain"] };
  /** A straight reference line, y = intercept + slope × x. */
  readonly guide?: { readonly name: string; readonly intercept: number; readonly slope: number };
}

const UNIT = [0, 1] as const;

export const CURVE_LOOKS: Record<CurveKind, CurveLook> = {
  roc: {
    title: "ROC curve",
    reading:
      "Each point is one cutoff: the share of cases it catches, against the share of controls it wrongly flags. The nearer the top left corner, the better. The diagonal is a coin toss.",
    along: "fpr",
    xLabel: "False positive rate (1 − specificity)",
    yLabel: "True positive rate (sensitivity)",
    domains: (rows) => ({ x: unitAtLeast(rows, "fpr"), y: unitAtLeast(rows, "estimate") }),
    guide: { name: "Chance", intercept: 0, slope: 1 },
  },
  auc: {
    title: "AUC over time",
    reading:
      "How well the score separates cases from controls as the horizon moves. 1 is perfect and 0.5 is chance. A falling curve means that the score says more about early events than late ones.",
    along: "time",
    xLabel: "Horizon",
    yLabel: "Area under the ROC curve",
    domains: (rows) => ({
      x: roundDomain([0, ...rows.map(({ time }) => time)]),
      // A limit can pass 0 or 1, but the axis need not follow it there.
      y: roundDomain([0.4, 1, ...rows.flatMap(({ estimate, lower = 1 }) => [estimate ?? 1, Math.max(lower, 0)])]),
    }),
    guide: { name: "Chance", intercept: 0.5, slope: 0 },
  },
  ppv: {
    title: "Positive predictive value",
    reading:
      "The chance of the event by the horizon among those who score above each quantile. At the left everyone is positive, so the curve starts at the overall risk. The steeper the rise, the better.",
    along: "quantile",
    xLabel: "Quantile of the score taken as the cutoff",
    yLabel: "Positive predictive value",
    domains: (rows) => ({ x: UNIT, y: unitAtLeast(rows, "estimate") }),
  },
  decision: {
    title: "Decision curve",
    reading:
      "The net benefit of treating those whose predicted risk is above a threshold. A score is of use at the thresholds where it lies above both treating everyone and treating no one.",
    along: "risk",
    xLabel: "Risk threshold",
    yLabel: "Net benefit",
    domains(rows) {
      // Treating everyone falls without bound, and would flatten the part that matters.
      const [, top] = roundDomain([0, ...heightsOf(rows).filter((height) => height > 0)]);
      return { x: roundDomain([0, ...rows.map(({ risk }) => risk)]), y: [-top / 5, top] };
    },
  },
  calibration: {
    title: "Calibration",
    reading:
      "The risk that was observed, against the risk that was predicted. On the diagonal they agree. Above it the predictions are too low, and below it too high. Risks fitted to these same data, unless cross-validated, lie near it in any case.",
    along: "risk",
    xLabel: "Predicted risk",
    yLabel: "Observed risk",
    domains(rows) {
      const both = roundDomain([0, max(rows, ({ risk, estimate }) => Math.max(risk ?? 0, estimate ?? 0))]);
      return { x: both, y: both };
    },
    guide: { name: "Perfect calibration", intercept: 0, slope: 1 },
  },
  predictiveness: {
    title: "Predictiveness curve",
    reading:
      "Everyone's predicted risk, from the lowest to the highest. A useful score puts many people near 0 or 1. A flat curve tells nobody apart.",
    along: "quantile",
    xLabel: "Quantile of predicted risk",
    yLabel: "Predicted risk",
    domains: (rows) => ({ x: UNIT, y: roundDomain([0, Math.min(1, max(heightsOf(rows)) ?? 1)]) }),
  },
};

function heightsOf(rows: readonly Row[]): number[] {
  return rows.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper]).filter((height) => height != null);
}

/** From 0 to 1, and further if a curve goes further, as those of the Kaplan–Meier estimator can. */
function unitAtLeast(rows: readonly Row[], field: "fpr" | "estimate"): [number, number] {
  let [low, high] = [0, 1];
  for (const row of rows) {
    low = Math.min(low, row[field] ?? 0);
    high = Math.max(high, row[field] ?? 0);
  }
  return [low, high];
}
