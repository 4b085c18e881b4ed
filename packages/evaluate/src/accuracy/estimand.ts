import { lazy, unlessFailed, type Warning } from "@tdroc/core/internal";
import { effectiveSizes, measureWarnings, rocPoints, valueOf } from "@tdroc/roc/internal";
import type { Assessment, Measure, RocPoints } from "@tdroc/roc/internal";
import { isUndefinedResult } from "../failures.js";
import type { Estimand, Slate } from "../inference/estimand.js";
import { rememberLast } from "../scores/prediction.js";
import type { Weighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { averageFolds } from "./average-folds.js";
import { derivativesOf } from "./derivatives.js";
import { heldOutPanel, lostFoldWarnings, pooledPanel, foldsOf } from "./held-out.js";
import { cellsOf, type LayoutCell, type Item } from "./layout.js";
import { panelAssessor, panelsUnder, type Panel } from "./panel.js";

/** The accuracy of the scores of an analysis. */
export interface AccuracyEstimand extends Estimand<LayoutCell> {
  /** Once the original data are read, the corners of each ROC curve, by the first of its cells. */
  readonly corners: ReadonlyMap<LayoutCell, RocPoints>;
}

export function accuracyOf(analysis: Analysis, items: readonly Item[]): AccuracyEstimand {
  const { groups, units, validation, plan } = analysis;
  const panels = (weighting: Weighting) => panelsUnder(analysis, weighting);
  const cells = cellsOf(analysis, items);
  const computed = groups.map((): number[] => []);
  cells.forEach(({ measure, group }, index) => measure && computed[group].push(index));
  // An assessor works through the horizons in turn.
  for (const indexes of computed) {
    indexes.sort((a, b) => cells[a].estimation - cells[b].estimation || cells[a].horizon - cells[b].horizon);
  }
  const firstOfRoc = items.find(({ curve }) => curve === "roc")?.measure;
  const corners = new Map<LayoutCell, RocPoints>();
  const foldsOfDealing = rememberLast(foldsOf(analysis));

  /** Writes the cells at `indexes`. `tuned` holds the subjects on whom a measure chooses its cutoff, if not these. */
  function readPanel(panel: Panel, indexes: readonly number[], slate: Slate, tuned?: Panel): void {
    const assessorsOf = (on: Panel) =>
      analysis.estimations.map((estimation) =>
        [false, true].map((forPairs) =>
          analysis.scores.map((_, score) => lazy(() => panelAssessor(analysis, on, score, estimation, forPairs))),
        ),
      );
    const [own, trained] = [assessorsOf(panel), tuned && assessorsOf(tuned)];
    for (const index of indexes) {
      const cell = cells[index];
      const measure = cell.measure as Measure;
      const assess = (assessors: typeof own, score: number) =>
        assessors[cell.estimation][+(measure.reads === "pairs")]
          [score]()(analysis.horizons[cell.horizon])
          .until(measure.until);
      try {
        const assessment = assess(own, cell.score);
        if (trained && measure.heldOut) {
          slate.write(index, valueOf(measure.heldOut(assessment, assess(trained, cell.score))));
        } else {
          const reference = measure.compares ? assess(own, 0) : assessment;
          const found = measure.compute(assessment, reference);
          const { distance } = measure;
          slate.write(index, valueOf(found), {
            sizes: () => ({ ...effectiveSizes(measure, assessment), ...clustersIn[cell.group]() }),
            derivatives: () => derivativesOf(analysis, cell, panel, [assessment, reference], found),
            gap: distance && (() => distance.gap(assessment)),
          });
        }
        if (!slate.isOriginal) continue;
        if (measure === firstOfRoc && !cell.validation) {
          corners.set(cell, rocPoints(assessment, plan.cutoffs && Float64Array.from(plan.cutoffs)));
        }
        slate.warnings.push(...warningsOf(cell, measure, assessment));
      } catch (error) {
        if (!isUndefinedResult(error, slate.isOriginal ? [] : ["fit-failed"])) throw error;
        slate.fail(index, error.message);
      }
    }
  }
  const clustersIn = groups.map(({ sample }) => lazy(() => units.sizes(sample.positions)));

  return {
    targets: cells,
    units,
    validation,
    corners,
    read({ training, test, averagesFolds }, slate) {
      groups.forEach((group, g) => {
        const wanted = computed[g].filter((index) => slate.wants(index));
        if (wanted.length === 0) return;
        if (training === test) return readPanel(panels(test)(group), wanted, slate);
        if (!("foldOf" in training)) {
          const trained = panels(training)(group);
          return readPanel(heldOutPanel(analysis, trained, panels(test)(group).subjects), wanted, slate, trained);
        }
        const folds = foldsOfDealing(training)(group);
        if (!averagesFolds) {
          readPanel(pooledPanel(analysis, group, folds, test), wanted, slate);
          const { score, horizon } = cells[wanted.findLast((index) => cells[index].validation) ?? wanted[0]];
          return slate.warnings.push(
            ...(unlessFailed(() => lostFoldWarnings(folds, score, analysis.horizons[horizon])) ?? []),
          );
        }
        averageFolds(analysis, cells, wanted, folds.each, slate, ({ panel, trained }, into) =>
          readPanel(panel(), wanted, into, trained),
        );
      });
    },
  };
}

function warningsOf({ fields }: LayoutCell, measure: Measure, assessment: Assessment): Warning[] {
  try {
    return measureWarnings(measure, assessment).map(({ code, message }) => ({
      code,
      message: fields.group === undefined ? message : `Group ${fields.group}: ${message}`,
    }));
  } catch (error) {
    // A measure that reads only risks can be defined where the masses are not.
    if (isUndefinedResult(error)) return [];
    throw error;
  }
}
