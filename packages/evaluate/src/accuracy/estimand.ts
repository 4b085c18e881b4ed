import { unlessFailed } from "@tdroc/core/internal";
import { rocPoints, type RocPoints } from "@tdroc/roc/internal";
import type { Estimand, Slate, Split } from "../inference/estimand.js";
import { rememberLast } from "../scores/prediction.js";
import type { Group } from "../study/groups.js";
import { mostSubsamples } from "../study/subsample.js";
import type { Weighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { averageFolds } from "./average-folds.js";
import { foldsOf, heldOutPanel, lostFoldWarnings, pooledPanel } from "./held-out.js";
import { cellsOf, type Item, type LayoutCell } from "./layout.js";
import { panelsUnder } from "./panel.js";
import { readPanel, type PanelOptions, type WantedCells } from "./read-panel.js";
import { analysisWithin, panelWithin } from "./subsample.js";

/** The accuracy of the scores of an analysis. */
export interface AccuracyEstimand extends Estimand<LayoutCell> {
  /** Once the original data are read, the corners of each ROC curve, by the first of its cells. */
  readonly corners: ReadonlyMap<LayoutCell, RocPoints>;
}

export function accuracyOf(analysis: Analysis, items: readonly Item[]): AccuracyEstimand {
  const { study, groups, units, validation, plan, scorers } = analysis;
  const cells = cellsOf(analysis, items);
  const computed = groups.map((): [number, LayoutCell][] => []);
  cells.forEach((cell, index) => cell.measure && computed[cell.group].push([index, cell]));
  // An assessor works through the horizons in turn.
  for (const own of computed) own.sort(([, a], [, b]) => a.estimation - b.estimation || a.horizon - b.horizon);

  const firstOfRoc = items.find(({ curve }) => curve === "roc")?.measure;
  const corners = new Map<LayoutCell, RocPoints>();
  const keep: PanelOptions["keep"] = (cell, assessment) => {
    if (cell.measure !== firstOfRoc || cell.validation) return;
    corners.set(cell, rocPoints(assessment, plan.cutoffs && Float64Array.from(plan.cutoffs)));
  };
  const foldsOfDealing = rememberLast(foldsOf(analysis));
  const withinSubset = rememberLast(
    ({ subset, training }: Split) => subset && analysisWithin(analysis, subset, "foldOf" in training),
  );

  function readGroup(group: Group, split: Split, wanted: WantedCells, slate: Slate): void {
    const { training, test, averagesFolds, subset } = split;
    const panelUnder = (weighting: Weighting) => panelsUnder(analysis, weighting)(group);
    const folds = "foldOf" in training ? foldsOfDealing(training)(group) : undefined;
    const within = withinSubset(split);
    if (within && subset) {
      const panel = panelWithin(within, subset, group, folds);
      if (panel) readPanel(within, panel, wanted, slate);
    } else if (!folds) {
      if (training === test) return readPanel(analysis, panelUnder(test), wanted, slate, { keep });
      const tuned = panelUnder(training as Weighting);
      readPanel(analysis, heldOutPanel(analysis, tuned, panelUnder(test).subjects), wanted, slate, { tuned });
    } else if (averagesFolds) {
      averageFolds(analysis, wanted, folds.each, slate);
    } else {
      readPanel(analysis, pooledPanel(analysis, group, folds, test), wanted, slate);
      const [, { score, horizon }] = wanted.findLast(([, cell]) => cell.validation) ?? wanted[0];
      slate.warnings.push(...(unlessFailed(() => lostFoldWarnings(folds, score, analysis.horizons[horizon])) ?? []));
    }
  }

  return {
    targets: cells,
    units,
    validation,
    corners,
    mostSubsamples: (isFixed) => mostSubsamples(study, isFixed ? [] : scorers.flatMap(({ model }) => model ?? [])),
    read(split, slate) {
      groups.forEach((group, g) => {
        const wanted = computed[g].filter(([index]) => slate.wants(index));
        if (wanted.length > 0) readGroup(group, split, wanted, slate);
      });
    },
  };
}
