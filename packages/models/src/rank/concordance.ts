import { CENSORED, TdrocError, type WeightedCohort } from "@tdroc/core/internal";
import { SigmoidSum } from "./sigmoid-sum.js";

/** Bounds the grid. Scores this many widths from 0 belong to subjects of next to no weight, and count as tied. */
const FARTHEST = 1e5;
/** Up to this many subjects, visiting each pair is faster than the grid, so long as e^score stays in range. */
const [MOST_FOR_PAIRS, FARTHEST_FOR_PAIRS] = [800, 300];

/**
 * Makes the function that gives the weighted mean, over usable pairs, of expit(earlier score − later score), and writes
 * its derivative by each score to `slopes`.
 */
export function smoothedConcordance(sample: WeightedCohort): (scores: Float64Array, slopes: Float64Array) => number {
  const { weights } = sample;
  const pairs = usableWeight(sample);
  if (!(pairs > 0)) {
    throw new TdrocError(
      "fit-failed",
      "Nobody being fitted outlives an event, so the rank model has no pairs to compare. Check --time and --event.",
    );
  }
  const grid = new SigmoidSum();
  const bounded = new Float64Array(weights.length);

  return (scores, slopes) => {
    let reach = 0;
    for (let i = 0; i < scores.length; i++) {
      bounded[i] = weights[i] > 0 ? Math.max(-FARTHEST, Math.min(scores[i], FARTHEST)) : 0;
      reach = Math.max(reach, Math.abs(bounded[i]));
    }
    if (Number.isNaN(reach)) return NaN;
    slopes.fill(0);
    const total =
      scores.length <= MOST_FOR_PAIRS && reach <= FARTHEST_FOR_PAIRS
        ? sumOverPairs(sample, bounded, slopes)
        : sumOnGrid(sample, bounded, slopes, grid, reach);
    for (let i = 0; i < slopes.length; i++) slopes[i] *= weights[i] / pairs;
    return total / pairs;
  };
}

/** The weighted sum over pairs. It adds to `slopes` the derivatives per unit of own weight, and overwrites `scores`. */
function sumOverPairs({ cohort, weights }: WeightedCohort, scores: Float64Array, slopes: Float64Array): number {
  const { starts, status, times, size } = cohort;
  const odds = scores;
  for (let i = 0; i < size; i++) odds[i] = Math.exp(scores[i]);
  let total = 0;
  for (let k = 0; k < times.length; k++) {
    const later = starts[k + 1];
    for (let i = starts[k]; i < later; i++) {
      if (status[i] === CENSORED || weights[i] === 0) continue;
      const own = odds[i];
      const weight = weights[i];
      let value = 0;
      let slope = 0;
      for (let j = starts[k]; j < size; j++) {
        if (j < later && status[j] !== CENSORED) continue;
        const chance = own / (own + odds[j]);
        const density = chance * (1 - chance);
        value += weights[j] * chance;
        slope += weights[j] * density;
        slopes[j] -= weight * density;
      }
      total += weight * value;
      slopes[i] += slope;
    }
  }
  return total;
}

/** The same by two sweeps through time, at a cost that does not grow with the number of pairs. */
function sumOnGrid(
  { cohort: { starts, status, times }, weights }: WeightedCohort,
  scores: Float64Array,
  slopes: Float64Array,
  others: SigmoidSum,
  reach: number,
): number {
  const add = (k: number, events: boolean) => {
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if ((status[i] !== CENSORED) === events && weights[i] > 0) others.add(scores[i], weights[i]);
    }
  };
  const compare = (k: number, events: boolean, sign: number) => {
    let total = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if ((status[i] !== CENSORED) !== events || weights[i] === 0) continue;
      others.read(scores[i]);
      total += weights[i] * others.value;
      slopes[i] += sign * others.slope;
    }
    return total;
  };

  // Backwards, each event meets those who outlive it. Forwards, each subject meets the events that it outlives.
  let total = 0;
  others.reset(-reach, reach);
  for (let k = times.length - 1; k >= 0; k--) {
    add(k, false);
    total += compare(k, true, 1);
    add(k, true);
  }
  others.reset(-reach, reach);
  for (let k = 0; k < times.length; k++) {
    compare(k, true, -1);
    add(k, true);
    compare(k, false, -1);
  }
  return total;
}

/** The summed weight of the pairs of an event and someone who leaves later, or is censored at the same time. */
function usableWeight({ cohort: { times, starts, status }, weights }: WeightedCohort): number {
  let [pairs, later] = [0, 0];
  for (let k = times.length - 1; k >= 0; k--) {
    let failing = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] === CENSORED) later += weights[i];
      else failing += weights[i];
    }
    pairs += failing * later;
    later += failing;
  }
  return pairs;
}
