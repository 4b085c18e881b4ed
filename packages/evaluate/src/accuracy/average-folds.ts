import { CAUSE, firstBeyond, sum } from "@tdroc/core/internal";
import type { Slate } from "../inference/estimand.js";
import type { Analysis } from "./analysis.js";
import type { Fold } from "./held-out.js";
import { readPanel, type WantedCells } from "./read-panel.js";

/**
 * Writes the mean over the folds of each wanted cell. Folds count by their weight. One that gives no value is left
 * out, so long as those that remain hold half of the cases.
 */
export function averageFolds(analysis: Analysis, wanted: WantedCells, folds: readonly Fold[], slate: Slate): void {
  const tallies = new Map(
    wanted.map(([index, cell]) => [index, { cell, total: 0, weight: 0, cases: 0, lostCases: 0, reason: "" }]),
  );
  for (const fold of folds) {
    const { cohort, weights } = fold.panel().subjects;
    const weight = sum(weights);
    const cases = analysis.horizons.map((horizon) =>
      cohort.status.subarray(0, firstBeyond(cohort, horizon)).reduce((count, status) => count + +(status === CAUSE), 0),
    );
    const into: Slate = {
      isOriginal: false,
      warnings: [],
      wants: () => true,
      write(index, value) {
        const tally = tallies.get(index);
        if (!tally) return;
        tally.total += weight * value;
        tally.weight += weight;
        tally.cases += cases[tally.cell.horizon];
      },
      fail(index, reason) {
        const tally = tallies.get(index);
        if (!tally) return;
        const lost = cases[tally.cell.horizon];
        tally.lostCases += lost;
        if (lost > 0 || folds.length === 1) tally.reason ||= reason;
      },
    };
    readPanel(analysis, fold.panel(), wanted, into, { tuned: fold.trained });
  }
  for (const [index, { cell, total, weight, cases, lostCases, reason }] of tallies) {
    const loss = `${lostCases} of the ${cases + lostCases} cases are in folds that give no ${cell.fields.measure}`;
    if (weight === 0 || lostCases > cases) {
      const remedy = `${loss}, so try fewer folds with --cv, or --cv none. Within one such fold: `;
      slate.fail(index, (folds.length > 1 ? remedy : "") + reason);
      continue;
    }
    slate.write(index, total / weight);
    if (lostCases === 0 || slate.warnings.length > 0) continue;
    slate.warnings.push({
      code: "lost-folds",
      message: `${loss}, which were left out. Within one such fold: ${reason}`,
    });
  }
}
