import { besideCalibration, CURVE_POINTS, parseMeasure } from "@tdroc/roc/internal";
import { evenGrid, roundStep } from "../plan/horizons.js";
import { MEASURES } from "../plan/options/measures.js";
import type { CurveKind } from "../plan/plan.js";
import type { AnyMeasure, Request } from "../plan/request.js";
import type { Item, Place } from "./layout.js";

/** The lowest and the highest predicted risk that a curve covers. */
type RiskRange = readonly [number, number];

/** That range for each score, at each place. */
export type RiskRanges = ReadonlyMap<string, readonly number[]>;

interface Curve {
  /** The measures at one place along the horizontal axis. */
  at(x: number): AnyMeasure[];
  /** Those places. */
  grid(risks: RiskRange): number[];
  /** Further measures that go with the curve, given its places. */
  beside?(grid: readonly number[]): AnyMeasure[];
  readonly isOverRisks?: boolean;
  /** Whether a score has points only within its own range of risks. */
  readonly isWithinRisks?: boolean;
}

const CURVES: Record<CurveKind, Curve> = {
  roc: { at: CURVE_POINTS.roc, grid: () => evenGrid(0, 1, 0.01) },
  ppv: { at: CURVE_POINTS.ppv, grid: () => evenGrid(0, 0.95, 0.025) },
  auc: { at: () => parseMeasure("auc"), grid: () => [0] },
  decision: { at: CURVE_POINTS.decision, grid: ([, highest]) => riskGrid([0, highest]), isOverRisks: true },
  calibration: {
    at: CURVE_POINTS.calibration,
    grid: riskGrid,
    beside: besideCalibration,
    isOverRisks: true,
    isWithinRisks: true,
  },
  predictiveness: { at: CURVE_POINTS.predictiveness, grid: () => evenGrid(0.01, 0.99, 0.02) },
};

/** The kinds of curve. */
export const CURVE_KINDS = Object.keys(CURVES) as readonly CurveKind[];

/** A measure that needs whatever the curve needs, for checking a plan. */
export function curveTraits(kind: CurveKind): AnyMeasure {
  const [point] = CURVES[kind].at(0.5);
  const about = { sentence: "", ...point.about, label: MEASURES.curves.value.choices?.[kind] ?? kind };
  return { ...point, name: `The ${kind} curve`, about };
}

export function isOverRisks(kind: CurveKind): boolean {
  return CURVES[kind].isOverRisks === true;
}

export function placeKey({ group, estimation, horizon, score }: Place): string {
  return [group, estimation, horizon, score].join();
}

/** All that a request measures. */
export function itemsOf({ plan, measures, curves }: Request, ranges: RiskRanges = new Map()): Item[] {
  const ends = [...ranges.values()].flat().sort((a, b) => a - b);
  const points = curves.flatMap((curve) => {
    const { at, grid, beside, isWithinRisks } = CURVES[curve];
    const along = curve === "roc" && plan.cutoffs ? plan.cutoffs.flatMap(CURVE_POINTS.rocAtCutoff) : undefined;
    const places = grid([ends[0] ?? 0, ends.at(-1) ?? 1]);
    const onCurve = (along ?? places.flatMap(at)).map((measure): Item => {
      const { risk } = measure.fields ?? {};
      const isShown = (place: Place) => {
        const [lowest, highest] = ranges.get(placeKey(place)) ?? [0, 1];
        return risk === undefined || (risk >= lowest && risk <= highest);
      };
      return { measure, curve, isScoreless: measure.name === "nb-all", isShown: isWithinRisks ? isShown : undefined };
    });
    return [...onCurve, ...(beside?.(places) ?? []).map((measure) => ({ measure, curve }))];
  });
  return [...measures.map((measure) => ({ measure })), ...points];
}

function riskGrid([lowest, highest]: RiskRange): number[] {
  const step = Math.min(roundStep(Math.max(highest - lowest, 1e-6), 100), 0.01);
  const first = Math.max(Math.ceil(lowest / step), 1) * step;
  return evenGrid(first, Math.max(first, highest), step).filter((risk) => risk < 1);
}
