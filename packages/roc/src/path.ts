import { EPSILON, TdrocError, type Ranking } from "@tdroc/core/internal";

/** A place on the path: the first `step` − 1 distinct scores are positive, and so is `share` of the next. */
export interface Cut {
  readonly step: number;
  readonly share: number;
}

/** Sums `mass` from the highest score down. Entry k of `into` covers the k highest distinct scores. */
export function accumulate({ order, starts, values }: Ranking, mass: Float64Array, into: Float64Array): Float64Array {
  const steps = values.length;
  let sum = (into[0] = 0);
  if (steps === order.length) {
    for (let k = 1; k <= steps; k++) into[k] = sum += mass[order[steps - k]];
    return into;
  }
  for (let k = 1, j = order.length - 1; k <= steps; k++) {
    for (const start = starts[steps - k]; j >= start; j--) sum += mass[order[j]];
    into[k] = sum;
  }
  return into;
}

/** The end of a path, which is the whole mass. */
export function endOf(path: Float64Array): number {
  return wholeMass(path[path.length - 1]);
}

/** The mass of all cases or of all controls. A result that would divide by 0 is undefined. */
export function wholeMass(mass: number): number {
  if (mass === 0) throw new TdrocError("undefined-result", "The estimator finds no cases or no controls here.");
  return mass;
}

/** A path as shares of its whole mass. */
export function toRates(path: Float64Array): Float64Array {
  const end = endOf(path);
  const rates = new Float64Array(path.length);
  for (let k = 0; k < rates.length; k++) rates[k] = path[k] / end;
  return rates;
}

/** For each entry of a path, the score above which subjects are positive. */
export function cutoffsOf({ values }: Ranking, reversed?: boolean): Float64Array {
  const cutoffs = new Float64Array(values.length + 1).fill(-Infinity);
  for (let k = 0; k < values.length; k++) cutoffs[k] = values[values.length - 1 - k];
  return reversed ? cutoffs.map((cutoff) => 0 - cutoff) : cutoffs;
}

/** Turns a cutoff of the score into one in the user's units, or back: they differ in sign for a reversed marker. */
export function signedCutoff({ reversed }: { readonly reversed?: boolean }, cutoff: number): number {
  return reversed ? 0 - cutoff : cutoff;
}

/** Where the path first reaches `rate`. */
export function firstCut(path: Float64Array, rate: number): Cut {
  const end = endOf(path);
  const limit = (rate - EPSILON) * end;
  let step = 0;
  while (path[step] < limit) step++;
  return cutAt(path, step, rate * end);
}

/** Where the path last is within `rate`. */
export function lastCut(path: Float64Array, rate: number): Cut {
  const end = endOf(path);
  const limit = (rate + EPSILON) * end;
  let step = path.length;
  while (path[step - 1] > limit) step--;
  return cutAt(path, step, rate * end);
}

/** The mass that is positive at a cut. */
export function massAbove(path: Float64Array, { step, share }: Cut): number {
  return (1 - share) * path[step - 1] + share * path[step];
}

function cutAt(path: Float64Array, step: number, target: number): Cut {
  if (step === 0) return { step: 1, share: 0 };
  if (step >= path.length) return { step: path.length - 1, share: 1 };
  return { step, share: Math.min(Math.max((target - path[step - 1]) / (path[step] - path[step - 1]), 0), 1) };
}
