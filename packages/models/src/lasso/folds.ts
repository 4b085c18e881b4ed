import { positionsWhere } from "@tdroc/core/internal";
import type { ModelData } from "../model.js";

const FOLDS = 10;

/**
 * The weights without each of ten folds. Subjects are dealt in turn, by status and then by time, so the folds are alike
 * and need no seed. A cluster goes whole to the fold of its first member, as do the copies of a bootstrap sample.
 */
export function trainingWeights({ cohort, covariates, clusters }: ModelData, weights: Float64Array): Float64Array[] {
  const { status, time } = cohort;
  const byCovariates = (a: number, b: number) => {
    const column = covariates.columns.find((values) => values[a] !== values[b]);
    return column ? column[a] - column[b] : 0;
  };
  const order = positionsWhere(cohort.size, (i) => weights[i] > 0).sort(
    (a, b) => status[b] - status[a] || time[a] - time[b] || byCovariates(a, b) || weights[a] - weights[b],
  );
  const foldOfUnit = new Map<number, number>();
  const training: Float64Array[] = [];
  for (const i of order) {
    const unit = clusters?.[i] ?? i;
    const fold = foldOfUnit.get(unit) ?? foldOfUnit.size % FOLDS;
    foldOfUnit.set(unit, fold);
    (training[fold] ??= weights.slice())[i] = 0;
  }
  return training;
}
