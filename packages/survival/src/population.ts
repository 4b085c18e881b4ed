import { Buffers, CENSORED, sum, type WeightedCohort } from "@tdroc/core/internal";
import { riskSets, type RiskSets } from "./risk-sets.js";
import { fitInGroups, type ScoreGroups } from "./score-groups.js";

/** Weights under which the subjects stand for the population at time 0. */
export interface Population {
  /** Each subject's weight. */
  readonly weights: Float64Array;
  /** Adds to `into` an estimate's derivative by each case weight, given that by the log of each of `weights`. */
  pullBack(viaPopulation: Float64Array, into: Float64Array): void;
}

/**
 * Late entrants are survivors, so each stands for 1/S(entry) subjects. S is taken within groups of the score, which
 * restores the score's distribution even where entry depends on it.
 */
export function scorePopulation(weights: Float64Array, groups: ScoreGroups, buffers = new Buffers()): Population {
  const fits = fitInGroups(groups, weights, buffers, (group, own, unit) =>
    populationOf(group, riskSets(group, own), unit, own),
  );
  return {
    weights: fits.collect("population", (fit) => fit.weights),
    pullBack: (via, into) => fits.pullBack(via, into, (fit, ownVia, ownInto) => fit.pullBack(ownVia, ownInto)),
  };
}

/**
 * The weights w/S(entry) from one curve. Each step of 1/S counts one more survivor, of weight `unit`, for the entrant
 * itself: (R + 1)/(R − d + 1) is all but unbiased for 1/(1 − h), and stays finite where a small risk set dies out.
 */
export function populationOf(
  { cohort, weights }: WeightedCohort,
  { atRisk, spared }: RiskSets,
  unit: number,
  buffers: Buffers,
): Population {
  const { entry, starts, status, size } = cohort;
  const firstAtRisk = entry?.firstAtRisk ?? new Int32Array(size);
  const inverse = buffers.get("inverse survival", atRisk.length);
  for (let k = 0, value = 1; k < inverse.length; k++) {
    inverse[k] = value;
    value *= (atRisk[k] + unit) / (spared[k] + unit);
  }
  const population = buffers.get("population", size);
  for (let i = 0; i < size; i++) population[i] = weights[i] * inverse[firstAtRisk[i]];

  return {
    weights: population,
    pullBack(via, into) {
      // Step k is in the weight of all who enter after it. `drift` holds the entrants' sums until it overwrites them.
      const drift = buffers.get("population drift", atRisk.length).fill(0);
      for (let i = 0; i < size; i++) drift[firstAtRisk[i]] += via[i];
      for (let k = 0, later = sum(via), passed = 0; k < drift.length; k++) {
        later -= drift[k];
        drift[k] = passed;
        const ofSpared = later / (spared[k] + unit);
        passed += later / (atRisk[k] + unit) - ofSpared;
        for (let i = starts[k]; i < starts[k + 1]; i++) {
          if (weights[i] === 0) continue;
          into[i] += via[i] / weights[i] + passed - drift[firstAtRisk[i]] + ofSpared * +(status[i] !== CENSORED);
        }
      }
    },
  };
}
