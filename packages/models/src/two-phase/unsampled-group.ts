import { CAUSE, gather, TdrocError, type TwoPhase } from "@tdroc/core/internal";
import { DecayKernel } from "./decay-kernel.js";

/** What the sampled subjects are at the current estimates. */
export interface Support {
  /** Each one's mass in the distribution of the terms, up to a factor for its group. */
  readonly masses: Float64Array;
  /** Each one's e^η. */
  readonly rates: Float64Array;
}

/** For each sampled subject, what the unsampled who are expected to have its terms add up to. */
export interface Imputed {
  /** Their weight. */
  readonly weights: Float64Array;
  /** The weight of their events. */
  readonly events: Float64Array;
  /** Their weighted cumulative baseline hazard. */
  readonly exposure: Float64Array;
}

/** The unsampled cases, or non-cases, of each level. */
interface Cells {
  /** 1 for cases, whose likelihood has a factor e^η, and 0 for non-cases. */
  readonly power: number;
  readonly weights: Float64Array;
  /** Their likelihood, summed over the terms that they might have, but for a factor that the kernel leaves out. */
  readonly likelihoods: Float64Array;
}

/**
 * The E step for the unsampled subjects of one group. Those who leave between the same two event times have one
 * *level* of cumulative hazard, and share their work.
 */
export class UnsampledGroup {
  /** For each level, how many event times it has been through. */
  private readonly steps: Int32Array;
  private readonly levelOf: Int32Array;
  private readonly cells: readonly Cells[];
  private readonly kernel: DecayKernel;
  private readonly levels: Float64Array;
  private readonly byLevel: Float64Array;
  private readonly masses: Float64Array;
  private readonly rates: Float64Array;
  private readonly byRate: Float64Array;
  /** The weight of the unsampled subjects who take part. */
  weight = 0;

  /** `support` indexes the sample, and `unsampled` the cohort, for each of whom `stepOf` counts the event times. */
  constructor(
    private readonly twoPhase: TwoPhase,
    readonly support: Int32Array,
    private readonly unsampled: Int32Array,
    stepOf: Int32Array,
  ) {
    const steps: number[] = [];
    this.levelOf = unsampled.map((i) => (steps.at(-1) === stepOf[i] ? steps.length : steps.push(stepOf[i])) - 1);
    this.steps = new Int32Array(steps);
    const byLevel = () => new Float64Array(steps.length);
    const powers = new Set(unsampled.map((i) => Number(twoPhase.cohort.status[i] === CAUSE)));
    this.cells = [...powers].map((power) => ({ power, weights: byLevel(), likelihoods: byLevel() }));
    this.kernel = new DecayKernel(steps.length, support.length);
    this.levels = byLevel();
    this.byLevel = byLevel();
    this.masses = new Float64Array(support.length);
    this.rates = new Float64Array(support.length);
    this.byRate = new Float64Array(support.length);
  }

  /** Takes the weights of a fit. With nobody sampled, a group without events says nothing, and is left out. */
  weigh(cohortWeights: Float64Array): void {
    const { cohort, sampled, placeOf } = this.twoPhase;
    const hasSupport = this.support.some((k) => cohortWeights[sampled[k]] > 0);
    this.weight = 0;
    for (const { power, weights } of this.cells) {
      weights.fill(0);
      this.unsampled.forEach((i, u) => {
        if (Number(cohort.status[i] === CAUSE) !== power || cohortWeights[i] === 0) return;
        if (hasSupport) {
          weights[this.levelOf[u]] += cohortWeights[i];
          this.weight += cohortWeights[i];
        } else if (power === 1) {
          throw new TdrocError(
            "fit-failed",
            `npmle cannot use the case at ${placeOf(i)}, since nobody in its group is sampled. Use wider groups, or cox.`,
          );
        }
      });
    }
  }

  /** Returns these subjects' log likelihood. Adds their expected e^η to `leaving`, at their last step. */
  expect(support: Support, hazard: Float64Array, leaving: Float64Array): number {
    const { kernel, steps, levels, masses, rates, byLevel } = this;
    if (this.weight === 0) return 0;
    kernel.set(
      gather(hazard, steps, levels),
      gather(support.rates, this.support, rates),
      gather(support.masses, this.support, masses),
    );
    let loglik = 0;
    for (const { power, weights, likelihoods } of this.cells) {
      kernel.sumOverRates(this.moments(power), likelihoods);
      kernel.sumOverRates(this.moments(power + 1), byLevel);
      for (let c = 0; c < steps.length; c++) {
        if (weights[c] === 0) continue;
        loglik += weights[c] * (Math.log(likelihoods[c]) - levels[c] * kernel.lowestRate);
        leaving[steps[c]] += (weights[c] * byLevel[c]) / likelihoods[c];
      }
    }
    return loglik;
  }

  /** Shares these subjects among the sampled as {@link expect} last found, with the `hazard` now in force. */
  impute(hazard: Float64Array, into: Imputed): void {
    if (this.weight === 0) return;
    for (const cells of this.cells) {
      this.share(cells, undefined, cells.power === 1 ? [into.weights, into.events] : [into.weights]);
      this.share(cells, hazard, [into.exposure]);
    }
  }

  private share(
    { power, weights, likelihoods }: Cells,
    hazard: Float64Array | undefined,
    targets: Float64Array[],
  ): void {
    const { steps, support, masses, rates, byLevel, byRate } = this;
    for (let c = 0; c < steps.length; c++) {
      byLevel[c] = weights[c] > 0 ? (weights[c] * (hazard ? hazard[steps[c]] : 1)) / likelihoods[c] : 0;
    }
    this.kernel.sumOverLevels(byLevel, byRate);
    for (const target of targets) {
      for (let k = 0; k < support.length; k++)
        target[support[k]] += byRate[k] * masses[k] * (power === 1 ? rates[k] : 1);
    }
  }

  private moments(power: number): Float64Array {
    const { masses, rates, byRate } = this;
    byRate.set(masses);
    for (let p = 0; p < power; p++) for (let k = 0; k < byRate.length; k++) byRate[k] *= rates[k];
    return byRate;
  }
}
