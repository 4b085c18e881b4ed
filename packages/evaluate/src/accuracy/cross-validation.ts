import { Buffers, lazy, positionsByCode } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { makeFolds } from "@tdroc/resample";
import { fitMarker } from "../scores/marker-fit.js";
import { restrictPrediction } from "../scores/prediction.js";
import { subsetSubjects, type Subjects } from "../study/groups.js";
import { originalWeighting, trainingWeighting } from "../study/weighting.js";
import type { Analysis, Validation } from "./analysis.js";
import type { Layout, Values } from "./layout.js";
import { measurePanel } from "./measure-panel.js";
import { markerFitOf, panelsOf, withOwnWeights, withRefit, type Panel } from "./panel.js";
import { measurePooled } from "./pooled-folds.js";

/** The values of one dealing of the folds. */
export interface Repeat {
  /** Those of each fold's own rows. */
  readonly folds: readonly Values[];
  /** Those of the out-of-fold risks taken together. */
  readonly pooled: Values;
  /** For each fold that was left out of those, the reason. Of several such losses, the largest. */
  unpooled: readonly string[];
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
    const result: Repeat = {
      folds: trainingPanels.map(() => layout.emptyValues()),
      pooled: layout.emptyValues(),
      unpooled: [],
    };
    groups.forEach((group, index) => {
      const original = originals[index]();
      const codes = group.sample.positions?.map((position) => sampleFolds[position]) ?? sampleFolds;
      const folds = positionsByCode(codes, validation.folds).map((positions, fold) => {
        const training = trainingPanels[fold](group, buffers.child(`training ${fold}`));
        const subjects = subsetSubjects(original.subjects, positions, buffers.child("fold"));
        const panel = heldOutPanel(analysis, subjects, positions, training);
        measurePanel(layout, index, panel, result.folds[fold], { items: foldItems, training });
        return { positions, panel };
      });
      const unpooled = measurePooled(layout, index, { original, folds }, result.pooled, pooledItems);
      if (unpooled.length > result.unpooled.length) result.unpooled = unpooled;
    });
    return result;
  };
}

function heldOutPanel(analysis: Analysis, subjects: Subjects, positions: Int32Array, training: Panel): Panel {
  const views = analysis.scores.map((_, score) => {
    const own = withOwnWeights(restrictPrediction(training.prediction(score, "ipw"), positions));
    return withRefit(analysis, score, own, fitMarker(own, subjects, markerFitOf(analysis, score)));
  });
  return { subjects, prediction: (score, method) => views[score](method) };
}
