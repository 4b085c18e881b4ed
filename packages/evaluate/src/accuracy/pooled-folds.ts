import { EPSILON, TdrocError } from "@tdroc/core/internal";
import { isUndefinedResult } from "../failures.js";
import { fitMarker } from "../scores/marker-fit.js";
import { makePrediction, rememberLast, type Prediction } from "../scores/prediction.js";
import type { Analysis } from "./analysis.js";
import type { Layout, Values } from "./layout.js";
import { measurePanel } from "./measure-panel.js";
import { markerFitOf, withRefit, type Panel } from "./panel.js";

/** The held-out subjects of one fold, and their positions in their group. */
export interface Fold {
  readonly positions: Int32Array;
  readonly panel: Panel;
}

/** Each subject's risk from the fit that left it out, and the folds whose fit failed, with the reasons. */
interface Pool {
  readonly risks: Float64Array;
  readonly lost: ReadonlyMap<Fold, string>;
}

/**
 * Takes the measures of one group on its out-of-fold risks, and writes them to `values`. A fold whose model could not
 * be fitted is left out of that model's values and of its differences. Returns the reasons of the worst such loss.
 */
export function measurePooled(
  layout: Layout,
  group: number,
  { original, folds }: { original: Panel; folds: readonly Fold[] },
  values: Values,
  items: readonly number[],
): string[] {
  const { analysis } = layout;
  let reasons: string[] = [];
  const pools = analysis.scores.map(({ kind }, score) =>
    rememberLast((horizon: number) => {
      // A marker's weights also serve measures that need no risk, so it has no way to leave a fold out.
      const pool = poolRisks(original, folds, score, horizon, kind === "model" ? folds.length / 2 : 0);
      if (pool.lost.size > reasons.length) reasons = [...pool.lost.values()];
      return pool;
    }),
  );
  measurePanel(layout, group, pooledPanel(analysis, original, pools), values, { items });

  for (let score = 1; reasons.length > 0 && score < pools.length; score++) {
    const paired = layout.emptyValues();
    measurePanel(layout, group, pooledPanel(analysis, original, pools, [0, score]), paired, { items });
    for (const { index, isDifference, ...cell } of layout.cells()) {
      if (!isDifference || cell.group !== group || cell.score !== score) continue;
      values.numbers[index] = paired.numbers[index];
      const reason = paired.reasons.get(index);
      if (reason) values.reasons.set(index, reason);
    }
  }
  return reasons;
}

/** A group with its pooled risks. Each score goes without the folds that it lost, or that either of a `pair` lost. */
function pooledPanel(
  analysis: Analysis,
  original: Panel,
  pools: readonly ((horizon: number) => Pool)[],
  pair?: readonly number[],
): Panel {
  const { subjects } = original;
  const views = analysis.scores.map(({ kind }, score) => {
    const models = (pair ?? [score]).filter((other) => analysis.scores[other].kind === "model");
    const weights = rememberLast((horizon: number) =>
      withoutFolds(
        subjects.weights,
        models.flatMap((other) => [...pools[other](horizon).lost.keys()]),
      ),
    );
    const risk = (horizon: number) => pools[score](horizon).risks;
    const given = original.prediction(score, "ipw");
    const fixed = { ...given, weights, varies: () => models.length > 0 || given.varies() };
    if (kind === "risk" || kind === "saved") return () => fixed;
    if (kind === "marker") return withRefit(analysis, score, { ...fixed, risk }, fixed);

    // The folds' scores have different scales, so the pooled score is the risk, on the scale of a Cox model.
    const scoreAt = rememberLast((horizon: number) => risk(horizon).map(logCumulativeHazard));
    const own = makePrediction({ varies: () => true, risk, score: scoreAt, weights });
    const refitAt = rememberLast((horizon: number) =>
      fitMarker(own, { ...subjects, weights: weights(horizon) ?? subjects.weights }, markerFitOf(analysis, score)),
    );
    return withRefit(analysis, score, own, {
      risk: (horizon) => refitAt(horizon).risk(horizon),
      eventFree: (horizon) => refitAt(horizon).eventFree(horizon),
      relativeHazard: (horizon) => refitAt(horizon).relativeHazard(horizon),
    });
  });
  return { subjects, prediction: (score, method): Prediction => views[score](method) };
}

function poolRisks(
  { subjects }: Panel,
  folds: readonly Fold[],
  score: number,
  horizon: number,
  mostLost: number,
): Pool {
  const risks = new Float64Array(subjects.cohort.size);
  const lost = new Map<Fold, string>();
  for (const fold of folds) {
    const { positions, panel } = fold;
    try {
      const own = panel.prediction(score, "ipw").risk(horizon);
      for (let k = 0; k < positions.length; k++) risks[positions[k]] = own[k];
    } catch (error) {
      if (!isUndefinedResult(error, ["fit-failed"])) throw error;
      if (lost.set(fold, error.message).size > mostLost) throw new TdrocError("undefined-result", error.message);
    }
  }
  return { risks, lost };
}

function withoutFolds(weights: Float64Array, folds: readonly Fold[]): Float64Array | undefined {
  if (folds.length === 0) return undefined;
  const kept = weights.slice();
  for (const { positions } of folds) for (const position of positions) kept[position] = 0;
  return kept;
}

function logCumulativeHazard(risk: number): number {
  return Math.log(-Math.log1p(-Math.min(Math.max(risk, EPSILON ** 3), 1 - Number.EPSILON)));
}
