import { checkCount, LIMITS, positionsWhere, sum, TdrocError } from "@tdroc/core/internal";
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
  checkCount("--replicates", replicates, 2, LIMITS.replicates);
  const streams = randomStreams(seed);
  return Float64Array.from(pilot.strata.labels, (label, l) => {
    const { size, weigh, scale } = stratumReplicates(pilot, l);
    const [random, multipliers] = [streams(l), new Float64Array(size)];
    const estimates = new Float64Array(replicates).map(() =>
      estimate(weigh(multipliers.map(() => random.exponential()))),
    );
    const mean = sum(estimates) / replicates;
    if (!Number.isFinite(mean)) {
      throw new TdrocError(
        "undefined-result",
        `The measure is undefined in some replicates of stratum ${label}. Plan for another measure, or from a larger pilot.`,
      );
    }
    return scale * Math.sqrt(sum(estimates.map((value) => (value - mean) ** 2)) / (replicates - 1));
  });
}

/**
 * Replicate weights in which only the `size` sampled subjects of one stratum vary, and keep their total. `scale` turns
 * the SD of an estimate's replicates into that of its derivatives.
 */
export function stratumReplicates(pilot: Design, stratum: number) {
  checkPilot(pilot);
  const { strata, twoPhase } = pilot;
  const members = positionsWhere(twoPhase.sampled.length, (k) => strata.codes[twoPhase.sampled[k]] === stratum);
  const [size, total, weights] = [members.length, strata.sizes[stratum], pilot.weights.slice()];
  return {
    size,
    scale: size > 1 ? Math.sqrt((size * (size + 1)) / (size - 1)) / total : 0,
    weigh(multipliers: Float64Array): Float64Array {
      const factor = total / sum(multipliers);
      members.forEach((k, j) => (weights[k] = factor * multipliers[j]));
      return weights;
    },
  };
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
  if (pilot.twoPhase.kind === "cch") return;
  throw new TdrocError(
    "usage",
    "A sample is planned from a whole cohort, or from a pilot with --design cch and no --augment.",
  );
}
