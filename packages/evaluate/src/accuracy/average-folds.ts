import { CAUSE, firstBeyond, sum } from "@tdroc/core/internal";
import type { Slate } from "../inference/estimand.js";
import type { Analysis } from "./analysis.js";
import type { Fold } from "./held-out.js";
import type { LayoutCell } from "./layout.js";

/**
 * Writes the mean over the folds of each cell at `indexes`. Folds count by their weight. One that gives no value is left
 * out, so long as those that remain hold half of the cases.
 */
export function averageFolds(
  { horizons }: Analysis,
  cells: readonly LayoutCell[],
  indexes: readonly number[],
  folds: readonly Fold[],
  slate: Slate,
  readFold: (fold: Fold, into: Slate) => void,
): void {
  const tallies = new Map(indexes.map((index) => [index, { total: 0, weight: 0, cases: 0, lostCases: 0, reason: "" }]));
  for (const fold of folds) {
    const { cohort, weights } = fold.panel().subjects;
    const weight = sum(weights);
    const cases = horizons.map((horizon) =>
      cohort.status.subarray(0, firstBeyond(cohort, horizon)).reduce((count, status) => count + +(status === CAUSE), 0),
    );
    readFold(fold, {
      isOriginal: false,
      warnings: [],
      wants: () => true,
      write(index, value) {
        const tally = tallies.get(index);
        if (!tally) return;
        tally.total += weight * value;
        tally.weight += weight;
        tally.cases += cases[cells[index].horizon];
      },
      fail(index, reason) {
        const tally = tallies.get(index);
        const lost = cases[cells[index].horizon];
        if (!tally) return;
        tally.lostCases += lost;
        if (lost > 0 || folds.length === 1) tally.reason ||= reason;
      },
    });
  }
  for (const [index, { total, weight, cases, lostCases, reason }] of tallies) {
    const loss = `${lostCases} of the ${cases + lostCases} cases are in folds that give no ${cells[index].fields.measure}`;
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
