import { Buffers, checkOutcome, rankScores } from "@tdroc/core/internal";

/** What an estimator is handed, with the weights changed by `reweigh` as in a replicate. */
export function scoredCohort(input, reweigh = (weight) => weight) {
  const { cohort, weights, numbers } = checkOutcome(input, { marker: input.marker });
  const score = numbers("marker");
  return {
    cohort,
    score,
    weights: weights.map(reweigh),
    originalWeights: weights,
    buffers: new Buffers(),
    ranking: () => rankScores(score),
    relativeHazard: () => score.map(Math.exp),
  };
}

/** Masses in the order of the input's rows, of which there are `n`. */
export function byRow({ cohort }, masses, n = cohort.size) {
  const values = Array(n).fill(0);
  cohort.rows.forEach((row, i) => (values[row] = masses[i]));
  return values;
}
