import {
  CAUSE,
  combineColumns,
  gather,
  newton,
  positionsByCode,
  sum,
  type NamedColumns,
  type TwoPhase,
} from "@tdroc/core/internal";
import { quickExp } from "../quick-exp.js";
import { riskSetsOf } from "../cox/risk-sets.js";
import type { Ascent } from "./anderson.js";
import { SetLikelihood, type Membership } from "./set-likelihood.js";
import { UnsampledGroup } from "./unsampled-group.js";

const EVERYONE: Membership = {
  setCount: 1,
  sumMembers: (values, into) => into.fill(sum(values)),
  sumSets: (values, into) => into.fill(values[0]),
};

/**
 * The EM algorithm of Scheike and Martinussen (2004). A point holds the coefficients, then the log of each event
 * time's risk-set sum, and then the log of how many each sampled subject stands for. Any such point is valid, which
 * acceleration needs.
 */
export class NpmleEm implements Ascent {
  /** The distinct event times of the whole cohort. */
  readonly times: Float64Array;
  private readonly stepOf: Int32Array;
  private readonly groups: readonly UnsampledGroup[];
  private readonly regression: SetLikelihood;
  /** The weight of the events at each step, and that of each sampled subject. */
  private readonly deaths: Float64Array;
  private readonly own: Float64Array;
  private readonly support: { masses: Float64Array; rates: Float64Array };
  private readonly standing: Float64Array;
  /** By the number of steps passed: the cumulative hazard, and the expected e^η of those who then leave. */
  private readonly hazard: Float64Array;
  private readonly leaving: Float64Array;
  private coefficients: Float64Array = new Float64Array(0);

  constructor(
    private readonly twoPhase: TwoPhase,
    private readonly terms: NamedColumns,
  ) {
    const { cohort, sampled, groups, groupCount } = twoPhase;
    ({ times: this.times, exits: this.stepOf } = riskSetsOf(cohort, CAUSE));
    const unsampledCodes = groups.slice();
    for (const i of sampled) unsampledCodes[i] = -1;
    const unsampled = positionsByCode(unsampledCodes, groupCount);
    const supports = positionsByCode(
      sampled.map((i) => groups[i]),
      groupCount,
    );
    this.groups = supports.map((support, g) => new UnsampledGroup(twoPhase, support, unsampled[g], this.stepOf));
    this.regression = new SetLikelihood(terms, sampled.length, EVERYONE);
    this.deaths = new Float64Array(this.times.length);
    this.own = new Float64Array(sampled.length);
    this.support = { masses: this.own.slice(), rates: this.own.slice() };
    this.standing = this.own.slice();
    this.hazard = new Float64Array(this.times.length + 1);
    this.leaving = this.hazard.slice();
  }

  /** Takes the weights of a fit, which cover the whole cohort. */
  weigh(cohortWeights: Float64Array): void {
    const { cohort, sampled } = this.twoPhase;
    this.deaths.fill(0);
    for (let i = 0; i < cohort.size; i++)
      if (cohort.status[i] === CAUSE) this.deaths[this.stepOf[i] - 1] += cohortWeights[i];
    gather(cohortWeights, sampled, this.own);
    for (const group of this.groups) group.weigh(cohortWeights);
  }

  /** The point of a Cox fit with these `coefficients` and sampling `weights`. */
  startingPoint(coefficients: Float64Array, weights: Float64Array): Float64Array {
    const { own, stepOf, leaving } = this;
    const scores = combineColumns(this.terms.columns, coefficients, this.support.rates);
    leaving.fill(0);
    this.twoPhase.sampled.forEach(
      (i, k) => (leaving[stepOf[i]] += weights[k] > 0 ? weights[k] * quickExp(scores[k]) : 0),
    );
    return this.pointOf(
      coefficients,
      this.riskSums(),
      weights.map((weight, k) => weight || own[k]),
    );
  }

  /** What a point says: the coefficients, the cumulative hazard at each of `times`, and each sampled subject's W. */
  read(point: Float64Array) {
    const { coefficients, logSums, logRatios } = this.partsOf(point);
    const hazard = this.cumulate(exponentials(logSums)).slice(1);
    return { coefficients, hazard, weights: this.own.map((weight, k) => weight * quickExp(logRatios[k])) };
  }

  evaluate(point: Float64Array): number {
    const { own, deaths, stepOf, leaving, support } = this;
    const { cohort, sampled } = this.twoPhase;
    const { masses, rates } = support;
    const { coefficients, logSums, logRatios } = this.partsOf(point);
    const hazard = this.cumulate(exponentials(logSums));
    combineColumns(this.terms.columns, (this.coefficients = coefficients), rates);
    leaving.fill(0);
    let loglik = 0;
    for (let s = 0; s < deaths.length; s++) loglik -= deaths[s] * logSums[s];
    for (let k = 0; k < sampled.length; k++) {
      const step = stepOf[sampled[k]];
      const score = rates[k];
      rates[k] = own[k] > 0 ? quickExp(score) : 0;
      masses[k] = own[k] * quickExp(logRatios[k]);
      loglik += own[k] * (logRatios[k] + (cohort.status[sampled[k]] === CAUSE ? score : 0) - hazard[step] * rates[k]);
      leaving[step] += own[k] * rates[k];
    }
    for (const group of this.groups) {
      let mass = 0;
      let size = group.weight;
      for (const k of group.support) {
        mass += masses[k];
        size += own[k];
      }
      if (size > 0) loglik += group.expect(support, hazard, leaving) - size * Math.log(mass);
    }
    return loglik;
  }

  /** Maximises over the baseline, and then over the coefficients together with the baseline's scale. */
  advance(): Float64Array {
    const { own, stepOf, regression, standing } = this;
    const { cohort, sampled } = this.twoPhase;
    const { events, exposure, counts, jumps } = regression;
    const sums = this.riskSums();
    const hazard = this.cumulate(sums);
    standing.set(own);
    for (let k = 0; k < sampled.length; k++) {
      events[k] = cohort.status[sampled[k]] === CAUSE ? own[k] : 0;
      exposure[k] = own[k] * hazard[stepOf[sampled[k]]];
    }
    for (const group of this.groups) group.impute(hazard, { weights: standing, events, exposure });
    counts[0] = sum(events);
    const { parameters } = newton(regression, this.coefficients);
    regression.evaluate(parameters);
    for (let s = 0; s < sums.length; s++) sums[s] /= jumps[0];
    return this.pointOf(parameters, sums, standing);
  }

  private riskSums(): Float64Array {
    const sums = this.leaving.slice(1);
    for (let s = sums.length - 2; s >= 0; s--) sums[s] += sums[s + 1];
    return sums;
  }

  private cumulate(sums: Float64Array): Float64Array {
    const { deaths, hazard } = this;
    for (let s = 0; s < deaths.length; s++) hazard[s + 1] = hazard[s] + (deaths[s] > 0 ? deaths[s] / sums[s] : 0);
    return hazard;
  }

  private pointOf(coefficients: Float64Array, sums: Float64Array, standing: Float64Array): Float64Array {
    const { own } = this;
    const point = new Float64Array(coefficients.length + sums.length + own.length);
    const { logSums, logRatios } = this.partsOf(point);
    point.set(coefficients);
    for (let s = 0; s < sums.length; s++) if (sums[s] > 0) logSums[s] = Math.log(sums[s]);
    for (let k = 0; k < own.length; k++) if (own[k] > 0) logRatios[k] = Math.log(standing[k] / own[k]);
    return point;
  }

  private partsOf(point: Float64Array) {
    const first = this.terms.columns.length;
    const second = first + this.times.length;
    return {
      coefficients: point.subarray(0, first),
      logSums: point.subarray(first, second),
      logRatios: point.subarray(second),
    };
  }
}

function exponentials(logs: Float64Array): Float64Array {
  const values = new Float64Array(logs.length);
  for (let s = 0; s < logs.length; s++) values[s] = quickExp(logs[s]);
  return values;
}
