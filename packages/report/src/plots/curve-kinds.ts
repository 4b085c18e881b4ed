import type { CurveKind, Row } from "@tdroc/evaluate";
import { max } from "d3-array";
import { roundDomain, type Domain } from "./axis.js";

/** How one kind of curve is drawn. */
export interface CurveLook {
  readonly name: string;
  /** The field of the rows that runs along the horizontal axis. */
  readonly along: "fpr" | "quantile" | "time" | "risk";
  readonly xLabel: string;
  readonly yLabel: string;
  /** The ranges of the axes. */
  domains(rows: readonly Row[]): { x: Domain; y: Domain };
  /** Whether each panel has ranges of its own, since risks at an early horizon are far below those at a late one. */
  readonly isOverRisks?: boolean;
  /** A straight reference line, y = intercept + slope × x. */
  readonly guide?: { readonly intercept: number; readonly slope: number };
  /** The height of a frame over its width. Default: 1. */
  readonly aspect?: number;
}

/** The shape of a frame whose axes are not alike. */
export const WIDE = 0.7;
const UNIT = [0, 1] as const;
const DIAGONAL = { intercept: 0, slope: 1 };

export const CURVE_LOOKS: Record<CurveKind, CurveLook> = {
  roc: {
    name: "ROC curve",
    along: "fpr",
    xLabel: "1 − specificity",
    yLabel: "Sensitivity",
    domains: (rows) => ({ x: unitAtLeast(rows, "fpr"), y: unitAtLeast(rows, "estimate") }),
    guide: DIAGONAL,
  },
  auc: {
    name: "AUC over time",
    along: "time",
    xLabel: "horizon",
    yLabel: "Area under the ROC curve",
    domains: (rows) => ({ x: roundDomain([0, ...rows.map(({ time }) => time)]), y: aucDomain(rows) }),
    guide: { intercept: 0.5, slope: 0 },
    aspect: WIDE,
  },
  ppv: {
    name: "Positive predictive value",
    along: "quantile",
    xLabel: "Quantile of the score taken as the cutoff",
    yLabel: "Positive predictive value",
    domains: (rows) => ({ x: UNIT, y: riskDomain(rows) }),
    aspect: WIDE,
  },
  decision: {
    name: "Decision curve",
    along: "risk",
    xLabel: "Risk threshold",
    yLabel: "Net benefit",
    domains(rows) {
      // Treating everyone falls without bound, and would flatten the part that matters.
      const top = 1.1 * (max(rows, ({ estimate }) => (estimate !== null && estimate > 0 ? estimate : null)) ?? 1);
      const useful = rows.filter(({ estimate }) => estimate !== null && estimate > top / 200);
      const [, end] = roundDomain([
        0,
        Math.min(1.05 * (max(useful, ({ risk }) => risk) ?? 1), max(rows, ({ risk }) => risk) ?? 1),
      ]);
      return { x: [0, end], y: [-top / 5, top] };
    },
    isOverRisks: true,
    aspect: WIDE,
  },
  calibration: {
    name: "Calibration",
    along: "risk",
    xLabel: "Predicted risk",
    yLabel: "Observed risk",
    domains(rows) {
      const points = rows.filter(({ measure }) => measure !== "risk-share");
      const both = roundDomain([0, max(points, ({ risk, estimate }) => Math.max(risk ?? 0, estimate ?? 0))]);
      return { x: both, y: both };
    },
    isOverRisks: true,
    guide: DIAGONAL,
  },
  predictiveness: {
    name: "Predictiveness curve",
    along: "quantile",
    xLabel: "Quantile of predicted risk",
    yLabel: "Predicted risk",
    domains: (rows) => ({ x: UNIT, y: riskDomain(rows) }),
    aspect: WIDE,
  },
};

function aucDomain(rows: readonly Row[]): Domain {
  // A limit can pass 0, but the axis need not follow it there.
  return roundDomain([0.4, 1, ...rows.flatMap(({ estimate, lower = 1 }) => [estimate, Math.max(lower, 0)])]);
}

function riskDomain(rows: readonly Row[]): Domain {
  return roundDomain([0, max(rows, ({ estimate, upper = 0 }) => Math.max(estimate ?? 0, Math.min(upper, 1)))]);
}

/** From 0 to 1, and further if a curve goes further, as those of the Kaplan–Meier estimator can. */
function unitAtLeast(rows: readonly Row[], field: "fpr" | "estimate"): Domain {
  let [low, high] = [0, 1];
  for (const row of rows) {
    low = Math.min(low, row[field] ?? 0);
    high = Math.max(high, row[field] ?? 0);
  }
  return [low, high];
}
