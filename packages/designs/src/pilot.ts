import { checkCount, LIMITS, positionsByCode, sum, TdrocError } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { phaseTwoVariance, stratumVariances } from "./cch/stratified.js";
import type { Design } from "./design.js";
import { phaseOneVariance } from "./variance.js";

/** The SD, in each stratum of a case-cohort `pilot`, of an estimate's derivatives `u` by the sampling weights. */
export function influenceSds(pilot: Design, u: Float64Array): Float64Array {
  checkPilot(pilot);
  return stratumVariances(pilot.strata, pilot.twoPhase.sampled)(u).map(Math.sqrt);
}

/** How to resample a pilot. */
export interface PilotReplicates {
  /** How many replicates to draw for each stratum. Default: 1000. */
  readonly replicates?: number;
  /** The seed of the multipliers. Default: 1. */
  readonly seed?: number;
}

/**
 * What {@link influenceSds} gives, for an estimate that has no closed-form derivatives. It perturbs one stratum at a
 * time and keeps that stratum's total weight, as sampling a fixed number does. `estimate` takes the weights of the
 * sampled subjects, and must hold the censoring curve fixed.
 */
export function replicateSds(
  pilot: Design,
  estimate: (weights: Float64Array) => number,
  { replicates = 1000, seed = 1 }: PilotReplicates = {},
): Float64Array {
  checkPilot(pilot);
  checkCount("--replicates", replicates, 2, LIMITS.replicates);
  const { codes, sizes, labels } = pilot.strata;
  const streams = randomStreams(seed);
  const sampledCodes = pilot.twoPhase.sampled.map((position) => codes[position]);
  return Float64Array.from(positionsByCode(sampledCodes, sizes.length), (members, l) => {
    const n = members.length;
    if (n === 1) return 0;
    const random = streams(l);
    const weights = pilot.weights.slice();
    const estimates = new Float64Array(replicates).map(() => {
      let total = 0;
      for (const k of members) total += weights[k] = random.exponential();
      for (const k of members) weights[k] *= sizes[l] / total;
      return estimate(weights);
    });
    const mean = sum(estimates) / replicates;
    if (!Number.isFinite(mean)) {
      throw new TdrocError(
        "undefined-result",
        `The measure is undefined in some replicates of stratum ${labels[l]}. Plan for another measure, or from a larger pilot.`,
      );
    }
    const variance = sum(estimates.map((value) => (value - mean) ** 2)) / (replicates - 1);
    return Math.sqrt((variance * n * (n + 1)) / (n - 1)) / sizes[l];
  });
}

/** The standard errors that a planned sample would give. */
export interface PlannedErrors {
  /** With the planned fractions. */
  readonly optimal: number;
  /** With as many subjects, and the same fraction in every stratum. */
  readonly proportional: number;
}

/** What sampling `fractions` of the pilot's strata would give. `u` and `c` are as for {@link Design.variance}. */
export function plannedErrors(
  pilot: Design,
  fractions: Float64Array,
  u: Float64Array,
  c?: Float64Array,
): PlannedErrors {
  const { strata, weights, twoPhase } = pilot;
  const phaseOne = phaseOneVariance(weights, u, c);
  const variances = influenceSds(pilot, u).map((sd) => sd * sd);
  const errorAt = (planned: Float64Array) => Math.sqrt(phaseOne + phaseTwoVariance(strata, planned, variances));
  const overall = sum(fractions.map((fraction, l) => fraction * strata.sizes[l])) / twoPhase.cohort.size;
  return { optimal: errorAt(fractions), proportional: errorAt(fractions.map(() => overall)) };
}

function checkPilot(pilot: Design): void {
  if (pilot.twoPhase.kind === "cch" && pilot.variance) return;
  throw new TdrocError(
    "usage",
    "A sample is planned from a whole cohort, or from a pilot with --design cch and no --augment.",
  );
}
