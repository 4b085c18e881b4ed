import { Buffers, CENSORED, type WeightedCohort } from "@tdroc/core/internal";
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
 * The weights from one curve. Each late entrant has 1/S(entry) − 1 like it who failed unseen (Turnbull 1976). Those
 * resemble the subjects who were seen to fail at the same times, and not the entrant, so the events take their weight.
 *
 * Each step of 1/S counts one more survivor, of weight `unit`, for the entrant itself: (R + 1)/(R − d + 1) is all but
 * unbiased for 1/(1 − h), and stays finite where a small risk set dies out.
 */
export function populationOf(
  { cohort, weights }: WeightedCohort,
  { atRisk, spared }: RiskSets,
  unit: number,
  buffers: Buffers,
): Population {
  const { entry, starts, status, size } = cohort;
  const firstAtRisk = entry?.firstAtRisk ?? new Int32Array(size);
  // The weight that outlives each time unseen, for each survivor that is seen.
  const unseen = buffers.get("unseen", atRisk.length).fill(0);
  for (let i = 0; i < size; i++) if (firstAtRisk[i] > 0) unseen[firstAtRisk[i] - 1] += weights[i];
  const population = buffers.get("population", size);
  for (let k = unseen.length - 1, later = 0; k >= 0; k--) {
    unseen[k] = (unseen[k] + later) / (spared[k] + unit);
    later = unseen[k] * (atRisk[k] + unit);
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      population[i] = weights[i] * (1 + unseen[k] * +(status[i] !== CENSORED));
    }
  }

  return {
    weights: population,
    // That recursion in reverse. `byUnseen` is the derivative by the unseen weight, to which an entrant adds its own.
    pullBack(via, into) {
      const atEntry = buffers.get("at entry", unseen.length);
      for (let k = 0, byUnseen = 0, passed = 0; k < unseen.length; k++) {
        atEntry[k] = byUnseen - passed;
        passed += byUnseen * unseen[k];
        let events = 0;
        for (let i = starts[k]; i < starts[k + 1]; i++) events += via[i] * +(status[i] !== CENSORED);
        byUnseen = (events / (1 + unseen[k]) + byUnseen * (atRisk[k] + unit)) / (spared[k] + unit);
        const ofSpared = byUnseen * unseen[k];
        for (let i = starts[k]; i < starts[k + 1]; i++) {
          if (weights[i] === 0) continue;
          into[i] += via[i] / weights[i] + atEntry[firstAtRisk[i]] + passed - ofSpared * +(status[i] === CENSORED);
        }
        passed -= ofSpared;
      }
    },
  };
}
