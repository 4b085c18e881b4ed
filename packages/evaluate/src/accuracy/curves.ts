import { CURVE_POINTS, parseMeasure } from "@tdroc/roc/internal";
import { evenGrid, roundStep } from "../plan/horizons.js";
import type { CurveKind } from "../plan/plan.js";
import { originalWeighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { Layout, type Cell, type Item } from "./layout.js";
import { measureAll } from "./measure-panel.js";
import type { AnyMeasure } from "../plan/request.js";

/** The lowest and the highest predicted risk that a curve covers. */
export type RiskRange = readonly [number, number];

interface Curve {
  /** The measures at one place along the horizontal axis. */
  at(x: number): AnyMeasure[];
  /** Those places. */
  grid(risks: RiskRange): number[];
  readonly isOverRisks?: boolean;
}

const CURVES: Record<CurveKind, Curve> = {
  roc: { at: CURVE_POINTS.roc, grid: () => evenGrid(0, 1, 0.01) },
  ppv: { at: CURVE_POINTS.ppv, grid: () => evenGrid(0, 0.95, 0.025) },
  auc: { at: () => parseMeasure("auc"), grid: () => [0] },
  decision: { at: CURVE_POINTS.decision, grid: ([, highest]) => riskGrid([0, highest]), isOverRisks: true },
  calibration: { at: CURVE_POINTS.calibration, grid: riskGrid, isOverRisks: true },
  predictiveness: { at: CURVE_POINTS.predictiveness, grid: () => evenGrid(0.01, 0.99, 0.02) },
};

/** The kinds of curve. */
export const CURVE_KINDS = Object.keys(CURVES) as readonly CurveKind[];

/** A measure that needs whatever the curve needs, for checking a plan. */
export function curveTraits(kind: CurveKind): AnyMeasure {
  return { ...CURVES[kind].at(0.5)[0], name: `The ${kind} curve` };
}

/** All that an analysis measures. `risks` is the range over which risk curves run. */
export function layoutOf(analysis: Analysis, risks: RiskRange): Layout {
  const { cutoffs } = analysis.plan;
  const measuresOf = (curve: CurveKind) =>
    curve === "roc" && cutoffs
      ? cutoffs.flatMap(CURVE_POINTS.rocAtCutoff)
      : CURVES[curve].grid(risks).flatMap(CURVES[curve].at);
  const points = analysis.curves.flatMap((curve) =>
    measuresOf(curve).map((measure): Item => ({ measure, curve, isScoreless: measure.name === "nb-all" })),
  );
  return new Layout(analysis, [...analysis.measures.map((measure) => ({ measure })), ...points]);
}

/** The middle 98% of the predicted risks: of all scores together, and of the score behind any one cell. */
export function riskRanges(analysis: Analysis): { overall: RiskRange; of(cell: Cell): RiskRange } {
  if (!analysis.curves.some((curve) => CURVES[curve].isOverRisks)) return { overall: [0, 1], of: () => [0, 1] };
  const ends = [0.01, 0.99]
    .flatMap(CURVE_POINTS.predictiveness)
    .map((measure) => ({ measure, curve: "predictiveness" as const }));
  const layout = new Layout(analysis, ends);
  const { numbers } = measureAll(layout, originalWeighting(analysis.study), { isStrict: true });
  const found = layout
    .cells()
    .map(({ index }) => numbers[index])
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const end = ({ group, estimation, horizon, score }: Cell, item: number) =>
    numbers[layout.start(group, estimation, horizon, item) + score];
  return { overall: [found[0] ?? 0, found.at(-1) ?? 1], of: (cell) => [end(cell, 0), end(cell, 1)] };
}

function riskGrid([lowest, highest]: RiskRange): number[] {
  const step = Math.min(roundStep(Math.max(highest - lowest, 1e-6), 100), 0.01);
  const first = Math.max(Math.ceil(lowest / step), 1) * step;
  return evenGrid(first, Math.max(first, highest), step).filter((risk) => risk < 1);
}
