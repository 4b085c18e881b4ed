import { Buffers, CAUSE, CENSORED, type WeightedCohort } from "@tdroc/core/internal";
import { sparedWeights } from "./risk-sets.js";

/** The risk sets and the Kaplan–Meier curve, at each time that has an event of positive weight, of any cause. */
export interface SurvivalSteps {
  /** The event times, ascending. */
  readonly times: Float64Array;
  /** R, the weight at risk. */
  readonly atRisk: Float64Array;
  /** h, the share of R with an event of any cause. */
  readonly hazard: Float64Array;
  /** h₁, the share of R with the cause of interest. */
  readonly causeHazard: Float64Array;
  /** S, the chance of no event by this time. Just before it, S is the previous entry, or 1. */
  readonly survival: Float64Array;
}

/** The steps of the Kaplan–Meier curve, in O(n). They live in `buffers`, if those are given. */
export function survivalSteps({ cohort, weights }: WeightedCohort, buffers = new Buffers()): SurvivalSteps {
  const { starts, status, entry, hasCompeting } = cohort;
  const most = cohort.times.length;
  const times = buffers.get("stepTimes", most);
  const atRisk = buffers.get("stepAtRisk", most);
  const hazard = buffers.get("stepHazard", most);
  const causeHazard = hasCompeting ? buffers.get("stepCauseHazard", most) : hazard;
  const spared = entry && sparedWeights({ cohort, weights }, entry, buffers.get("stepSpared", most));

  // Going backwards, risk sets only grow, so the small ones at the end lose no digits.
  let first = most;
  let later = 0;
  for (let k = most - 1; k >= 0; k--) {
    let events = 0;
    let cause = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      events += weights[i] * +(status[i] !== CENSORED);
      if (hasCompeting) cause += weights[i] * +(status[i] === CAUSE);
      later += weights[i];
    }
    // A time without events is written too, and then overwritten: that is faster than a branch.
    times[first - 1] = cohort.times[k];
    atRisk[first - 1] = spared ? events + spared[k] : later;
    hazard[first - 1] = events;
    if (hasCompeting) causeHazard[first - 1] = cause;
    first -= +(events > 0);
  }

  const survival = buffers.get("stepSurvival", most - first);
  for (let j = first, free = 1; j < most; j++) {
    hazard[j] /= atRisk[j];
    if (hasCompeting) causeHazard[j] /= atRisk[j];
    survival[j - first] = free *= 1 - hazard[j];
  }
  return {
    times: times.subarray(first),
    atRisk: atRisk.subarray(first),
    hazard: hazard.subarray(first),
    causeHazard: causeHazard.subarray(first),
    survival,
  };
}

/** Λ at each step: the Nelson–Aalen cumulative hazard of the cause. */
export function cumulativeHazardOf({ causeHazard }: SurvivalSteps): Float64Array {
  let total = 0;
  return causeHazard.map((hazard) => (total += hazard));
}

/** F₁ at each step: the Aalen–Johansen cumulative incidence of the cause. */
export function incidenceOf({ causeHazard, survival }: SurvivalSteps): Float64Array {
  let total = 0;
  return causeHazard.map((hazard, j) => Math.min((total += (j > 0 ? survival[j - 1] : 1) * hazard), 1));
}
