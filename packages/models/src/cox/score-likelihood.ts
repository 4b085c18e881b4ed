import { PartialLikelihood, type Ties } from "./partial-likelihood.js";
import type { CoxRiskSets } from "./risk-sets.js";

const ONE = Float64Array.of(1);

/** The partial likelihood as a function of each subject's score, for fits that have too many columns for Newton's method. */
export class ScoreLikelihood {
  /** Each subject's log relative hazard. Write to it, and then call `evaluate`. */
  readonly score: Float64Array;
  readonly #likelihood: PartialLikelihood;

  constructor(
    readonly sets: CoxRiskSets,
    ties: Ties,
    private readonly weights: Float64Array,
  ) {
    this.score = new Float64Array(weights.length);
    this.#likelihood = new PartialLikelihood(sets, [this.score], ties);
  }

  /** The log likelihood. */
  evaluate(): number {
    return this.#likelihood.evaluate(this.weights, ONE);
  }

  /** Each subject's weighted expected events at the score last evaluated. The next call overwrites them. */
  expected(): Float64Array {
    return this.#likelihood.fittedEvents();
  }

  /** Writes the weighted martingale residuals to `into`. The gradient by a coefficient is their product with its column. */
  residuals(into: Float64Array, expected = this.expected()): Float64Array {
    const { events } = this.sets;
    for (let i = 0; i < into.length; i++) into[i] = -expected[i];
    for (let e = 0; e < events.length; e++) into[events[e]] += this.weights[events[e]];
    return into;
  }

  /** The cumulative baseline hazard at each event time, at the score last evaluated. */
  cumulativeHazard(): Float64Array {
    return this.#likelihood.sums.cumulative.slice(1);
  }
}
