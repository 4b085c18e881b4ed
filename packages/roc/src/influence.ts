import { CENSORED, countThrough, type Buffers, type WeightedCohort } from "@tdroc/core/internal";
import type { Influence, Quantity } from "./quantity.js";

/** The influence of each of `size` subjects on a quantity, with the censoring curve held fixed. */
export function influenceOf(quantity: Quantity, size: number, buffers: Buffers): Influence {
  const influence = { viaMasses: buffers.get("viaMasses", size).fill(0), buffers };
  quantity.addInfluence(influence, 1);
  return influence;
}

/**
 * Writes to `into` the derivative of an estimate by each subject's weight in the Kaplan–Meier censoring curve, which
 * the estimate uses up to time `through`. `viaMasses` is the influence through the masses of those same subjects.
 */
export function censoringInfluence(
  { cohort, weights }: WeightedCohort,
  viaMasses: Float64Array,
  through: number,
  into: Float64Array,
): Float64Array {
  const { times, starts, status, size } = cohort;
  const steps = countThrough(times, through);
  let later = 0;
  let laterInfluence = 0;
  for (let i = starts[steps]; i < size; i++) {
    later += weights[i];
    laterInfluence += viaMasses[i];
  }
  // Going backwards, `passed` sums the terms of the censoring times passed so far; the rest of the sum comes last.
  let passed = 0;
  into.fill(0, starts[steps]);
  for (let k = steps - 1; k >= 0; k--) {
    const start = starts[k];
    const end = starts[k + 1];
    let censored = 0;
    for (let i = start; i < end; i++) censored += weights[i] * +(status[i] === CENSORED);
    const ownCensoring = later > 0 ? laterInfluence / (later + censored) : 0;
    passed += later > 0 ? (ownCensoring * censored) / later : 0;
    for (let i = start; i < end; i++) {
      into[i] = passed + ownCensoring * +(status[i] === CENSORED);
      later += weights[i];
      laterInfluence += viaMasses[i];
    }
  }
  for (let i = 0; i < size; i++) into[i] -= passed;
  return into;
}

/** Each subject's whole influence, in a full cohort: its weight times the derivative by that weight. */
export function wholeInfluence(
  subjects: WeightedCohort,
  { viaMasses, viaWeights }: Influence,
  through: number,
  into: Float64Array,
): Float64Array {
  const { weights } = subjects;
  censoringInfluence(subjects, viaMasses, through, into);
  for (let i = 0; i < into.length; i++) into[i] = viaMasses[i] + weights[i] * into[i];
  if (viaWeights) for (let i = 0; i < into.length; i++) into[i] += viaWeights[i];
  return into;
}
