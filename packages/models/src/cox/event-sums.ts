import { sumAtRisk, sumOverEvents, type CoxRiskSets } from "./risk-sets.js";

/** The further sums of Efron's rule, at each event time. */
interface EfronSums {
  /** Σ c·f/Sₗ: the part of the baseline's step that the tied events are spared. */
  readonly spared: Float64Array;
  /** Σ c·f/Sₗ². */
  readonly firstMoment: Float64Array;
  /** Σ c·f²/Sₗ². */
  readonly secondMoment: Float64Array;
}

/**
 * The sums over the events at each event time, from which the partial likelihood and its derivatives are built.
 * The l-th of d tied events has their mean weight c, and meets the hazard Sₗ = S − f·E, where S is the hazard of the
 * risk set and E that of the d events. Efron's rule has f = l/d, and Breslow's f = 0.
 */
export class EventSums {
  /** S. */
  readonly atRisk: Float64Array;
  /** Σ c. */
  readonly eventWeight: Float64Array;
  /** Σ c/Sₗ: the step of the baseline hazard. */
  readonly steps: Float64Array;
  /** The running total of those steps. */
  readonly cumulative: Float64Array;
  /** Σ c/Sₗ². */
  readonly squares: Float64Array;
  /** Present only where Efron's rule differs from Breslow's. */
  readonly efron?: EfronSums;
  private weights?: Float64Array;

  constructor(
    private readonly sets: CoxRiskSets,
    isEfron: boolean,
  ) {
    const byTime = () => new Float64Array(sets.ends.length);
    this.atRisk = byTime();
    this.eventWeight = byTime();
    this.steps = byTime();
    this.cumulative = byTime();
    this.squares = byTime();
    this.efron = isEfron ? { spared: byTime(), firstMoment: byTime(), secondMoment: byTime() } : undefined;
  }

  /** Works out the sums, given each subject's w·e^η and weights that never change. Returns Σ c·log Sₗ over all events. */
  update(weights: Float64Array, hazards: Float64Array): number {
    const { sets, atRisk, eventWeight, efron } = this;
    if (weights !== this.weights) {
      // Weighing can fail half way, and must then be done again whichever weights come next.
      this.weights = undefined;
      sets.lingering?.weigh(weights);
      sumOverEvents(sets, (this.weights = weights), undefined, eventWeight);
    }
    sumAtRisk(sets, hazards, undefined, atRisk);
    return this.takeBreslow() + (efron ? this.takeEfron(weights, hazards, efron) : 0);
  }

  /** A copy in which the events at time number k count `factors[k]` times. */
  scaled(factors: Float64Array): EventSums {
    const copy = new EventSums(this.sets, this.efron !== undefined);
    const scale = (from: Float64Array, into: Float64Array) => into.set(from.map((value, k) => value * factors[k]));
    for (const name of ["eventWeight", "steps", "squares"] as const) scale(this[name], copy[name]);
    for (const name of ["spared", "firstMoment", "secondMoment"] as const) {
      if (this.efron && copy.efron) scale(this.efron[name], copy.efron[name]);
    }
    copy.atRisk.set(this.atRisk);
    for (let k = 1; k < factors.length; k++) copy.cumulative[k] = copy.cumulative[k - 1] + copy.steps[k];
    return copy;
  }

  private takeBreslow(): number {
    const { atRisk, eventWeight, steps, cumulative, squares } = this;
    let total = 0;
    let logs = 0;
    for (let k = 1; k < atRisk.length; k++) {
      const weight = eventWeight[k];
      const inverse = weight > 0 ? 1 / atRisk[k] : 0;
      const step = weight * inverse;
      steps[k] = step;
      squares[k] = step * inverse;
      cumulative[k] = total += step;
      if (weight > 0) logs += weight * Math.log(atRisk[k]);
    }
    return logs;
  }

  private takeEfron(weights: Float64Array, hazards: Float64Array, efron: EfronSums): number {
    const { eventWeight, steps, cumulative } = this;
    const { ends } = this.sets;
    for (const sums of Object.values(efron)) sums.fill(0);
    let logs = 0;
    let total = 0;
    for (let k = 1; k < ends.length; k++) {
      if (ends[k] > ends[k - 1] + 1 && eventWeight[k] > 0) logs += this.untie(k, weights, hazards, efron);
      cumulative[k] = total += steps[k];
    }
    return logs;
  }

  /** Turns Breslow's sums at time number `k` into Efron's. Returns Σ c·log(Sₗ/S). */
  private untie(k: number, weights: Float64Array, hazards: Float64Array, efron: EfronSums): number {
    const { events, ends } = this.sets;
    let count = 0;
    let tiedHazard = 0;
    for (let e = ends[k - 1]; e < ends[k]; e++) {
      count += +(weights[events[e]] > 0);
      tiedHazard += hazards[events[e]];
    }
    const drop = tiedHazard / (count * this.atRisk[k]);
    // prettier-ignore
    let logs = 0, product = 1, step = 0, spared = 0, square = 0, first = 0, second = 0;
    for (let l = 0; l < count; l++) {
      const left = 1 - l * drop;
      const inverse = 1 / left;
      const leaning = l * inverse;
      step += inverse;
      spared += leaning;
      square += inverse * inverse;
      first += leaning * inverse;
      second += leaning * leaning;
      // One log serves many factors, so long as their product cannot underflow.
      if ((product *= left) > 1e-200) continue;
      logs += Math.log(product);
      product = 1;
    }
    const share = 1 / count;
    efron.spared[k] = this.steps[k] * spared * share * share;
    efron.firstMoment[k] = this.squares[k] * first * share * share;
    efron.secondMoment[k] = this.squares[k] * second * share * share * share;
    this.steps[k] *= step * share;
    this.squares[k] *= square * share;
    return this.eventWeight[k] * share * (logs + Math.log(product));
  }
}
