import {
  CAUSE,
  checkColumns,
  choleskyInverse,
  combineColumns,
  countThrough,
  crossProduct,
  dot,
  newton,
  sum,
  TdrocError,
  type Cohort,
  type NewtonResult,
  type Standardised,
} from "@tdroc/core/internal";
import type { Baseline } from "../baseline.js";
import { accrue, riskSetsOf, sumAtRisk, type CoxRiskSets } from "../cox/risk-sets.js";
import type { BaselineError } from "./risk-variance.js";
import { SetLikelihood, type Membership } from "./set-likelihood.js";

/** The Self–Prentice likelihood, which gives both case-cohort pseudo-likelihoods their baseline and their variance. */
export class SubcohortLikelihood {
  private readonly riskSets: CoxRiskSets;
  private readonly likelihood: SetLikelihood;

  constructor(
    cohort: Cohort,
    terms: Standardised,
    private readonly isMember: Uint8Array,
  ) {
    this.riskSets = riskSetsOf(cohort, CAUSE);
    this.likelihood = new SetLikelihood(terms, cohort.size, atRisk(this.riskSets), () =>
      checkColumns(terms, this.likelihood.exposure),
    );
  }

  /** Takes the weights of a fit. Returns the number of events at which nobody in the subcohort is at risk. */
  weigh(weights: Float64Array): number {
    const { riskSets, isMember } = this;
    const { events, exposure, counts } = this.likelihood;
    for (let i = 0; i < weights.length; i++) exposure[i] = weights[i] * isMember[i];
    // Counting is exact, where a sum of weights might be left with rounding after delayed entries are taken off.
    const members = sumAtRisk(riskSets, exposure.map(Math.sign), undefined, new Float64Array(counts.length));
    counts.fill(0);
    let dropped = 0;
    for (const i of riskSets.events) {
      const k = riskSets.exits[i];
      counts[k] += events[i] = members[k] > 0 ? weights[i] : 0;
      if (events[i] < weights[i]) dropped++;
    }
    if (counts.some((count) => count > 0)) return dropped;
    throw new TdrocError(
      "fit-failed",
      "There are no events while anyone in the subcohort is at risk. Check --subcohort.",
    );
  }

  maximise(start: Float64Array): NewtonResult {
    return newton(this.likelihood, start);
  }

  /** The cumulative baseline hazard at `parameters`, if the subcohort is this `fraction` of the cohort. */
  baseline(parameters: Float64Array, fraction: number): Baseline {
    this.likelihood.evaluate(parameters);
    let total = 0;
    return {
      times: this.riskSets.times,
      values: this.likelihood.jumps.subarray(1).map((jump) => (total += fraction * jump)),
    };
  }

  /**
   * At the maximum that is near `start`: how much each member of the subcohort lowers each parameter, and their covariance,
   * which is the inverse information and what sampling the subcohort adds to it.
   */
  errors(start: Float64Array, fraction: number): { covariance: Float64Array; influence: Float64Array[] } {
    const size = start.length;
    const inverse = choleskyInverse(this.maximise(start).factor, size);
    const scores = this.likelihood.memberScores();
    const influence = scores.map((score, j) =>
      combineColumns(scores, inverse.subarray(j * size, (j + 1) * size), new Float64Array(score.length)),
    );
    const sampling = crossProduct(influence, Float64Array.from(this.isMember));
    return { covariance: inverse.map((value, at) => value + (1 - fraction) * sampling[at]), influence };
  }

  /** The baseline at a horizon errs by its events, and by the members that the subcohort happens to have. */
  baselineError(
    parameters: Float64Array,
    fraction: number,
    horizon: number,
    influence: readonly Float64Array[],
  ): BaselineError {
    const { likelihood, riskSets, isMember } = this;
    likelihood.evaluate(parameters);
    const passed = countThrough(riskSets.times, horizon);
    const steps = likelihood.jumps.map((jump, k) => (k <= passed ? fraction * jump : 0));
    const perRisk = steps.map((step, k) => step && step / likelihood.sums[k]);
    const lowers = atRisk(riskSets).sumSets(perRisk, new Float64Array(isMember.length));
    const hazard = sum(steps);
    const mean = hazard / sum(likelihood.exposure);
    for (let i = 0; i < lowers.length; i++) lowers[i] = lowers[i] * likelihood.risks[i] - mean * isMember[i];
    return {
      hazard,
      variance: fraction * sum(perRisk) + (1 - fraction) * dot(lowers, lowers),
      covariances: influence.map((values) => (1 - fraction) * dot(values, lowers)),
      falls: likelihood.setMeans().map((means) => dot(means, steps)),
    };
  }
}

function atRisk(riskSets: CoxRiskSets): Membership {
  const cumulative = new Float64Array(riskSets.ends.length);
  const ones = new Float64Array(riskSets.exits.length).fill(1);
  return {
    setCount: cumulative.length,
    sumMembers: (values, into) => sumAtRisk(riskSets, values, undefined, into),
    sumSets(values, into) {
      for (let k = 1; k < cumulative.length; k++) cumulative[k] = cumulative[k - 1] + values[k];
      return accrue(riskSets, ones, cumulative, into);
    },
  };
}
