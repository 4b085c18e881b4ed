import type { Study } from "./study.js";

/** One set of case weights for a study. A replicate and a fold are each nothing more than this. */
export interface Weighting {
  /** For the whole cohort, and so for the censoring curve. */
  readonly whole: Float64Array;
  /** For the sample, and so for all else. */
  readonly sample: Float64Array;
  /** Whether some rows are held out, so that a fit must not start from one that has seen them. */
  readonly holdsOut?: boolean;
}

export function originalWeighting({ whole, sample }: Study): Weighting {
  return { whole: whole.weights, sample: sample.weights };
}

export function isOriginal(study: Study, weighting: Weighting): boolean {
  return weighting.sample === study.sample.weights;
}

/** The original weights, with those of one fold set to 0. `folds` covers the whole cohort. */
export function trainingWeighting({ whole, design }: Study, folds: Int32Array, heldOut: number): Weighting {
  const weights = whole.weights.slice();
  for (let i = 0; i < weights.length; i++) weights[i] *= +(folds[i] !== heldOut);
  const sample = design?.weights.map((weight, j) => weight * Math.sign(weights[design.twoPhase.sampled[j]]));
  return { whole: weights, sample: sample ?? weights, holdsOut: true };
}
