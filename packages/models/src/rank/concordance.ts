import { CENSORED, TdrocError, type WeightedCohort } from "@tdroc/core";
import { SigmoidSum } from "./sigmoid-sum.js";

/** Bounds the grid. Scores this many widths from 0 belong to subjects of next to no weight, and count as tied. */
const FARTHEST = 1e5;

/**
 * Makes the function that gives the weighted mean, over usable pairs, of expit(earlier score − later score), and writes
 * its derivative by each score to `slopes`. Two sweeps through time take the place of a sum over pairs.
 */
export function smoothedConcordance(sample: WeightedCohort): (scores: Float64Array, slopes: Float64Array) => number {
  const { starts, status, times, size } = sample.cohort;
  const { weights } = sample;
  const pairs = usableWeight(sample);
  if (!(pairs > 0)) {
    throw new TdrocError(
      "fit-failed",
      "Nobody being fitted outlives an event, so the rank model has no pairs to compare. Check --time and --event.",
    );
  }
  const others = new SigmoidSum();
  const bounded = new Float64Array(size);

  return (scores, slopes) => {
    let [least, most] = [0, 0];
    for (let i = 0; i < size; i++) {
      bounded[i] = weights[i] > 0 ? Math.max(-FARTHEST, Math.min(scores[i], FARTHEST)) : 0;
      least = Math.min(least, bounded[i]);
      most = Math.max(most, bounded[i]);
    }
    if (Number.isNaN(least)) return NaN;

    const add = (k: number, events: boolean) => {
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        if ((status[i] !== CENSORED) === events && weights[i] > 0) others.add(bounded[i], weights[i]);
      }
    };
    const compare = (k: number, events: boolean, sign: number) => {
      let total = 0;
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        if ((status[i] !== CENSORED) !== events || weights[i] === 0) continue;
        others.read(bounded[i]);
        total += weights[i] * others.value;
        slopes[i] += (sign * weights[i] * others.slope) / pairs;
      }
      return total;
    };

    slopes.fill(0);
    let concordant = 0;
    // Backwards, each event meets those who outlive it. Forwards, each subject meets the events that it outlives.
    others.reset(least, most);
    for (let k = times.length - 1; k >= 0; k--) {
      add(k, false);
      concordant += compare(k, true, 1);
      add(k, true);
    }
    others.reset(least, most);
    for (let k = 0; k < times.length; k++) {
      compare(k, true, -1);
      add(k, true);
      compare(k, false, -1);
    }
    return concordant / pairs;
  };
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
