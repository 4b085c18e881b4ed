import { Buffers, EPSILON, lazy, positionsByCode, TdrocError } from "@tdroc/core";
import { randomStreams } from "@tdroc/core/random";
import { makeFolds } from "@tdroc/resample";
import { isUndefinedResult } from "../failures.js";
import { fitMarker } from "../scores/marker-fit.js";
import { makePrediction, rememberLast, restrictPrediction, type Prediction } from "../scores/prediction.js";
import { subsetSubjects, type Subjects } from "../study/groups.js";
import { originalWeighting, trainingWeighting } from "../study/weighting.js";
import type { Analysis, Validation } from "./analysis.js";
import type { Layout, Values } from "./layout.js";
import { measurePanel } from "./measure-panel.js";
import { markerFitOf, panelsOf, type Panel } from "./panel.js";

/** The values of one dealing of the folds. */
export interface Repeat {
  /** Those of each fold's own rows. */
  readonly folds: readonly Values[];
  /** Those of the out-of-fold risks taken together. */
  readonly pooled: Values;
}

/** Flips the seed, so that the folds and the replicates draw from different streams. */
const FOLD_STREAMS = 0x5bd1e995;

/** The task that cross-validates once. */
export function repeatTask(layout: Layout, validation: Validation): (repeat: number) => Repeat {
  const { analysis } = layout;
  const { study, groups, inference } = analysis;
  const streamOf = randomStreams((inference.seed ^ FOLD_STREAMS) >>> 0);
  const itemsFor = (wanted: string) =>
    [...layout.items.keys()].filter((item) => (layout.items[item].measure.validation ?? "folds") === wanted);
  const [foldItems, pooledItems] = [itemsFor("folds"), itemsFor("pooled")];
  const originalPanelOf = panelsOf(analysis, originalWeighting(study));
  const originals = groups.map((group) => lazy(() => originalPanelOf(group, new Buffers())));
  const buffers = new Buffers();

  return (repeat) => {
    const foldOf = validation.given ?? makeFolds(study.whole.cohort.status, validation.folds, streamOf(repeat));
    const sampleFolds = study.design?.twoPhase.sampled.map((position) => foldOf[position]) ?? foldOf;
    const trainingPanels = Array.from({ length: validation.folds }, (_, fold) =>
      panelsOf(analysis, trainingWeighting(study, foldOf, fold)),
    );
    const result = { folds: trainingPanels.map(() => layout.emptyValues()), pooled: layout.emptyValues() };
    groups.forEach((group, index) => {
      const original = originals[index]();
      const codes = group.sample.positions?.map((position) => sampleFolds[position]) ?? sampleFolds;
      const heldOut = positionsByCode(codes, validation.folds).map((positions, fold) => {
        const training = trainingPanels[fold](group, buffers.child(`training ${fold}`));
        const subjects = subsetSubjects(original.subjects, positions, buffers.child("fold"));
        const panel = heldOutPanel(analysis, subjects, positions, training);
        measurePanel(layout, index, panel, result.folds[fold], { items: foldItems, training });
        return { positions, panel };
      });
      measurePanel(layout, index, pooledPanel(analysis, original, heldOut), result.pooled, { items: pooledItems });
    });
    return result;
  };
}

function heldOutPanel(analysis: Analysis, subjects: Subjects, positions: Int32Array, training: Panel): Panel {
  const views = analysis.scores.map((_, score) => {
    const own = { ...restrictPrediction(training.prediction(score, "ipw"), positions), weights: () => undefined };
    return withRefit(analysis, score, own, fitMarker(own, subjects, markerFitOf(analysis, score)));
  });
  return { subjects, prediction: (score, method) => views[score](method) };
}

/** `--method model` would read no held-out outcome, so there a fitted score gets its risks from the held-out rows. */
function withRefit(analysis: Analysis, score: number, own: Prediction, refit: ReturnType<typeof fitMarker>) {
  const { kind } = analysis.scores[score];
  return (method: string): Prediction =>
    method === "model" && (kind === "model" || kind === "marker")
      ? { ...own, ...refit }
      : { ...own, relativeHazard: refit.relativeHazard };
}

interface Fold {
  readonly positions: Int32Array;
  readonly panel: Panel;
}

function pooledPanel(analysis: Analysis, original: Panel, folds: readonly Fold[]): Panel {
  const { subjects } = original;
  const views = analysis.scores.map(({ kind }, score) => {
    const fixed = original.prediction(score, "ipw");
    if (kind === "risk" || kind === "saved") return () => fixed;
    const pooled = rememberLast((horizon: number) => poolRisks(subjects, folds, score, horizon));
    const risk = (horizon: number) => pooled(horizon).risks;
    if (kind === "marker") return withRefit(analysis, score, { ...fixed, risk }, fixed);
    // The folds' scores have different scales, so the pooled score is the risk, on the scale of a Cox model.
    const own = makePrediction({
      varies: () => true,
      risk,
      score: rememberLast((horizon) => risk(horizon).map(logCumulativeHazard)),
      weights: (horizon) => pooled(horizon).weights,
    });
    return withRefit(analysis, score, own, fitMarker(own, subjects, markerFitOf(analysis, score)));
  });
  return { subjects, prediction: (score, method) => views[score](method) };
}

/** Each subject's risk from the fit that left it out. A fold whose fit failed is left out by its weights. */
function poolRisks(subjects: Subjects, folds: readonly Fold[], score: number, horizon: number) {
  const risks = new Float64Array(subjects.cohort.size);
  let weights: Float64Array | undefined;
  let failures = 0;
  for (const { positions, panel } of folds) {
    try {
      const own = panel.prediction(score, "ipw").risk(horizon);
      for (let k = 0; k < positions.length; k++) risks[positions[k]] = own[k];
    } catch (error) {
      if (!isUndefinedResult(error, ["fit-failed"])) throw error;
      if (++failures > folds.length / 2) throw new TdrocError("undefined-result", error.message);
      weights ??= subjects.weights.slice();
      for (const position of positions) weights[position] = 0;
    }
  }
  return { risks, weights };
}

function logCumulativeHazard(risk: number): number {
  return Math.log(-Math.log1p(-Math.min(Math.max(risk, EPSILON ** 3), 1 - Number.EPSILON)));
}
