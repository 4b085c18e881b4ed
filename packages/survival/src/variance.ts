import { CAUSE, CENSORED, type WeightedCohort } from "@tdroc/core/internal";
import { incidenceOf, type SurvivalSteps } from "./steps.js";

/** The variance of a curve at each step. `robust` takes the weights for sampling weights, and not for counts. */
export type Variance = (data: WeightedCohort, steps: SurvivalSteps, robust: boolean) => Float64Array;

/** The variance of S: Greenwood's, or the infinitesimal jackknife. */
export const survivalVariance: Variance = (data, steps, robust) => {
  const { atRisk, hazard, survival } = steps;
  const logSurvival = logSurvivalInfluence(steps);
  let total = 0;
  const ofLog = robust
    ? sumOfProducts(data, steps, logSurvival, logSurvival)
    : hazard.map((h, j) => (total -= (h * logSurvival(j).anyEvent) / atRisk[j]));
  return ofLog.map((variance, j) => survival[j] ** 2 * variance);
};

/** The variance of Λ: Aalen's, or the infinitesimal jackknife. */
export const cumulativeHazardVariance: Variance = (data, steps, robust) => {
  const influence: Influence = () => ({ cause: 1, anyEvent: 0 });
  if (robust) return sumOfProducts(data, steps, influence, influence);
  let total = 0;
  return steps.causeHazard.map((h, j) => (total += h / steps.atRisk[j]));
};

/** The variance of F₁: the infinitesimal jackknife, or that of S if nothing competes. */
export const incidenceVariance: Variance = (data, steps, robust) => {
  const firstCompeting = steps.hazard.findIndex((h, j) => h !== steps.causeHazard[j]);
  if (firstCompeting < 0) return survivalVariance(data, steps, robust);
  // F₁ is then 1 − S throughout, and ends with a variance of exactly 0, which the sums below would only come near.
  if (steps.survival[firstCompeting - 1] === 0) return survivalVariance(data, steps, true);
  const incidence = incidenceOf(steps);
  // The influence on F₁(t) is `rest` + F₁(t) × the influence on log S(t), and neither part looks ahead to t.
  const logSurvival = logSurvivalInfluence(steps);
  const rest: Influence = (j) => ({
    cause: j > 0 ? steps.survival[j - 1] : 1,
    anyEvent: -incidence[j] * logSurvival(j).anyEvent,
  });
  const ofRest = sumOfProducts(data, steps, rest, rest);
  const shared = sumOfProducts(data, steps, rest, logSurvival);
  const ofLog = sumOfProducts(data, steps, logSurvival, logSurvival);
  return incidence.map((value, j) => ofRest[j] + 2 * value * shared[j] + value ** 2 * ofLog[j]);
};

/** The derivatives of a sum over steps with respect to the hazards of one step, h₁ and h. */
type Influence = (step: number) => { readonly cause: number; readonly anyEvent: number };

function logSurvivalInfluence({ hazard }: SurvivalSteps): Influence {
  // Where everyone at risk fails, no change of weights moves h.
  return (j) => ({ cause: 0, anyEvent: hazard[j] < 1 ? -1 / (1 - hazard[j]) : 0 });
}

/**
 * Σᵢ UᵢVᵢ at each step, for two influences, in O(n). All who are at risk drift alike, so their part follows from four
 * moments of where they started, and the part of those who have left no longer changes.
 */
function sumOfProducts({ cohort, weights }: WeightedCohort, steps: SurvivalSteps, u: Influence, v: Influence) {
  const { times, starts, status, entry } = cohort;
  const count = steps.times.length;
  const [driftU, driftV] = [driftOf(steps, u), driftOf(steps, v)];
  const [left, mass, startU, startV, startUV] = Array.from({ length: 5 }, () => new Float64Array(count + 1));
  const stepsBefore = new Int32Array(times.length + 1);
  const addMoments = (at: number, square: number, from: number) => {
    mass[at] += square;
    startU[at] += square * driftU[from];
    startV[at] += square * driftV[from];
    startUV[at] += square * driftU[from] * driftV[from];
  };

  for (let k = 0; k < times.length; k++) {
    const to = (stepsBefore[k + 1] = stepsBefore[k] + +(steps.times[stepsBefore[k]] === times[k]));
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      const from = entry ? stepsBefore[entry.firstAtRisk[i]] : 0;
      if (from === to || weights[i] === 0) continue;
      const square = weights[i] ** 2;
      const finalU = driftU[to] - driftU[from] + jumpOf(steps, u, to - 1, status[i]);
      const finalV = driftV[to] - driftV[from] + jumpOf(steps, v, to - 1, status[i]);
      left[to] += square * finalU * finalV;
      addMoments(to - 1, square, from);
      addMoments(from, -square, from);
    }
  }
  for (let j = 1; j <= count; j++) left[j] += left[j - 1];
  for (const moment of [mass, startU, startV, startUV]) for (let j = count; j > 1; j--) moment[j - 1] += moment[j];
  return left
    .map((sum, j) => sum + driftU[j] * (driftV[j] * mass[j] - startV[j]) - driftV[j] * startU[j] + startUV[j])
    .subarray(1);
}

/** The influence of a unit of weight that stays at risk, after 0, 1, 2… steps. */
function driftOf({ atRisk, hazard, causeHazard }: SurvivalSteps, influence: Influence): Float64Array {
  const drift = new Float64Array(atRisk.length + 1);
  for (let j = 0; j < atRisk.length; j++) {
    const { cause, anyEvent } = influence(j);
    drift[j + 1] = drift[j] - (cause * causeHazard[j] + anyEvent * hazard[j]) / atRisk[j];
  }
  return drift;
}

function jumpOf({ atRisk }: SurvivalSteps, influence: Influence, step: number, status: number): number {
  if (status === CENSORED) return 0;
  const { cause, anyEvent } = influence(step);
  return (status === CAUSE ? cause + anyEvent : anyEvent) / atRisk[step];
}
