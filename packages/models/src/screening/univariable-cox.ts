import type { Ties } from "../cox/partial-likelihood.js";
import type { CoxRiskSets } from "../cox/risk-sets.js";
import { weightedExp } from "../quick-exp.js";

const MOST_STEPS = 12;
/** The fit gives up beyond this coefficient times the column's range, where e^η may lose the smaller risk sets. */
const LARGEST_SPAN = 25;
/** Halley's step leaves an error of the order of its cube, in units of the column's SD among those at risk. */
const LAST_STEP = 1e-4;

/** A Cox model on one column at a time, under fixed weights. A pass over the subjects gives three derivatives. */
export class UnivariableCox {
  #score = 0;
  #information = 0;
  /** The information's derivative by the coefficient. */
  #slope = 0;
  readonly #hazards: Float64Array;
  readonly #first: number;
  /** At each event time, the weight of the events, and into how many steps the rule for ties splits them. */
  readonly #eventWeight: Float64Array;
  readonly #steps: Int32Array;
  /** Under delayed entry, the subjects in rising order of the number of event times before they enter. */
  readonly #byEntry?: Int32Array;

  constructor(
    private readonly sets: CoxRiskSets,
    ties: Ties,
    private readonly weights: Float64Array,
  ) {
    const { events, exits, ends, entries } = sets;
    this.#hazards = new Float64Array(weights.length);
    this.#first = weights.findIndex((weight) => weight > 0);
    this.#eventWeight = new Float64Array(ends.length);
    this.#steps = new Int32Array(ends.length);
    for (const i of events) {
      if (weights[i] === 0) continue;
      this.#eventWeight[exits[i]] += weights[i];
      this.#steps[exits[i]] = ties === "efron" ? this.#steps[exits[i]] + 1 : 1;
    }
    this.#byEntry = entries?.map((_, i) => i).sort((a, b) => entries[a] - entries[b]);
  }

  /** The chi-square statistic of the score test, or 0 for a constant column. */
  scoreStatistic(column: Float64Array): number {
    this.#differentiate(column, column[this.#first], this.weights);
    return this.#information > 0 ? this.#score ** 2 / this.#information || 0 : 0;
  }

  /**
   * The coefficient and its model-based variance, given the column's mean and its largest distance from that. It gives
   * nothing in any hard case, such as an infinite coefficient, and leaves that to the general fit.
   */
  fit(column: Float64Array, mean: number, reach: number): { coefficient: number; variance: number } | undefined {
    const hazards = this.#hazards;
    this.#differentiate(column, mean, this.weights);
    const least = 1e-6 * this.#information;
    for (let count = 0, coefficient = 0; count < MOST_STEPS && this.#information > least; count++) {
      const newton = this.#score / this.#information;
      const bend = (newton * this.#slope) / (2 * this.#information);
      const step = newton / (1 + Math.max(bend, -0.5));
      coefficient += step;
      if (Math.abs(step) * reach < LAST_STEP) {
        return { coefficient, variance: 1 / (this.#information + step * this.#slope) };
      }
      if (!(Math.abs(coefficient) * reach < LARGEST_SPAN / 2)) break;
      for (let i = 0; i < hazards.length; i++) hazards[i] = coefficient * (column[i] - mean);
      this.#differentiate(column, mean, weightedExp(hazards, this.weights));
    }
    return undefined;
  }

  // prettier-ignore
  #differentiate(column: Float64Array, origin: number, hazards: Float64Array): void {
    const { events, ends, exits, entries } = this.sets;
    const weights = this.weights, eventWeight = this.#eventWeight, steps = this.#steps, byEntry = this.#byEntry;
    let score = 0, information = 0, slope = 0;
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0;
    for (let k = ends.length - 1, i = exits.length - 1, late = i; k > 0; k--) {
      for (; i >= 0 && exits[i] >= k; i--) {
        const x = column[i] - origin, h = hazards[i], hx = h * x, hxx = hx * x;
        s0 += h; s1 += hx; s2 += hxx; s3 += hxx * x;
      }
      for (; byEntry && entries && late >= 0 && entries[byEntry[late]] >= k; late--) {
        const x = column[byEntry[late]] - origin, h = hazards[byEntry[late]], hx = h * x, hxx = hx * x;
        s0 -= h; s1 -= hx; s2 -= hxx; s3 -= hxx * x;
      }
      const count = steps[k];
      if (count === 0) continue;
      let t0 = 0, t1 = 0, t2 = 0, t3 = 0;
      for (let e = ends[k - 1]; e < ends[k]; e++) {
        const x = column[events[e]] - origin;
        score += weights[events[e]] * x;
        if (count === 1) continue;
        const h = hazards[events[e]] / count, hx = h * x, hxx = hx * x;
        t0 += h; t1 += hx; t2 += hxx; t3 += hxx * x;
      }
      const share = count === 1 ? eventWeight[k] : eventWeight[k] / count;
      for (let l = 0; l < count; l++) {
        const inverse = 1 / (s0 - l * t0);
        const m1 = (s1 - l * t1) * inverse, m2 = (s2 - l * t2) * inverse, m3 = (s3 - l * t3) * inverse;
        score -= share * m1;
        information += share * (m2 - m1 * m1);
        slope += share * (m3 - m1 * (3 * m2 - 2 * m1 * m1));
      }
    }
    this.#score = score; this.#information = information; this.#slope = slope;
  }
}
