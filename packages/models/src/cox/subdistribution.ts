import { CAUSE, CENSORED, positionsWhere, TdrocError, type Cohort } from "@tdroc/core/internal";

/** Σₖ rateₖ·Σᵢ hazardᵢ·valueᵢ·ωᵢₖ, over the event times k and the subjects i who have had a competing event by then. */
export interface LingeringSum {
  readonly rates: Float64Array;
  readonly values?: Float64Array;
}

/**
 * The subjects who stay in the risk sets of Fine and Gray (1999) after a competing event at X, with the weight
 * ω = K(t)/K(X). K(t), the chance of being under observation, is the weight at risk over Kaplan–Meier's S(t−). That is
 * the censoring curve G(t−), and also allows for delayed entry (Geskus 2011). Since ω is a product, every sum is linear
 * in the number of subjects.
 */
export class Lingering {
  private readonly positions: Int32Array;
  /** The index among the cohort's times of each subject's exit, and of each event time number. */
  private readonly placeOf: Int32Array;
  private readonly placeOfEvent: Int32Array;
  /** At each of the cohort's times: the weight at risk, that of the events of any cause, and K. */
  private readonly atRisk: Float64Array;
  private readonly failing: Float64Array;
  private readonly observed: Float64Array;
  /** 1/K(X) for each of `positions`, and K for each event time number. */
  private readonly inverses: Float64Array;
  private readonly levels: Float64Array;
  private readonly tails: Float64Array;
  private readonly byLog: Float64Array;

  constructor(
    private readonly cohort: Cohort,
    private readonly exits: Int32Array,
  ) {
    const { size, status, times, starts } = cohort;
    const byTime = () => new Float64Array(times.length + 1);
    this.positions = positionsWhere(size, (i) => status[i] > CAUSE);
    this.placeOf = new Int32Array(size);
    this.placeOfEvent = new Int32Array(exits[size - 1] + 1);
    for (let m = times.length - 1; m >= 0; m--) {
      for (let i = starts[m]; i < starts[m + 1]; i++) this.placeOf[i] = m;
      this.placeOfEvent[exits[starts[m]]] = m;
    }
    [this.atRisk, this.failing, this.observed, this.byLog] = [byTime(), byTime(), byTime(), byTime()];
    this.inverses = new Float64Array(this.positions.length);
    this.levels = new Float64Array(this.placeOfEvent.length);
    this.tails = new Float64Array(this.placeOfEvent.length);
  }

  /** Estimates K under these weights. */
  weigh(weights: Float64Array): void {
    const { cohort, positions, placeOf, atRisk, failing, observed, inverses, levels } = this;
    const { size, status, times, entry } = cohort;
    atRisk.fill(0);
    failing.fill(0);
    for (let i = 0; i < size; i++) {
      atRisk[placeOf[i]] += weights[i];
      failing[placeOf[i]] += weights[i] * +(status[i] !== CENSORED);
      if (entry && entry.firstAtRisk[i] > 0) atRisk[entry.firstAtRisk[i] - 1] -= weights[i];
    }
    for (let m = times.length - 2; m >= 0; m--) atRisk[m] += atRisk[m + 1];
    const firstCompeting = placeOf[positions.find((i) => weights[i] > 0) ?? size - 1];
    for (let m = 0, survival = 1; m < times.length; m++) {
      if (survival === 0 && failing[m] > 0) throw emptyRiskSet(times[m]);
      observed[m] = survival > 0 ? atRisk[m] / survival : 0;
      // Only ratios of K matter, and none reaches back past the first competing event.
      if (failing[m] > 0 && m >= firstCompeting) survival *= this.survivors(m) / atRisk[m];
    }
    for (let j = 0; j < positions.length; j++) {
      const level = observed[placeOf[positions[j]]];
      inverses[j] = level > 0 ? 1 / level : 0;
    }
    for (let k = 1; k < levels.length; k++) levels[k] = observed[this.placeOfEvent[k]];
  }

  /** Adds their Σ hazardᵢ·valueᵢ·ωᵢₖ to each event time's entry of `into`. */
  addAtRisk(hazards: Float64Array, values: Float64Array | undefined, into: Float64Array): Float64Array {
    const { positions, exits, inverses, levels, tails } = this;
    tails.fill(0);
    for (let j = 0; j < positions.length; j++) {
      const i = positions[j];
      tails[exits[i]] += hazards[i] * inverses[j] * (values ? values[i] : 1);
    }
    for (let k = 1, total = 0; k < levels.length; k++) into[k] += levels[k] * (total += tails[k - 1]);
    return into;
  }

  /** Adds each one's hazard times the rise of `cumulative` after its exit, weighted by ω, to `into`. */
  addAccrued(hazards: Float64Array, cumulative: Float64Array, into: Float64Array): void {
    const { positions, exits, inverses, levels, tails } = this;
    tails[tails.length - 1] = 0;
    for (let k = tails.length - 1; k > 0; k--)
      tails[k - 1] = tails[k] + levels[k] * (cumulative[k] - cumulative[k - 1]);
    for (let j = 0; j < positions.length; j++) {
      const i = positions[j];
      into[i] += hazards[i] * inverses[j] * tails[exits[i]];
    }
  }

  /** Adds the derivative of some sums by each subject's weight, so far as it acts through K, to `into`. */
  addInfluence(hazards: Float64Array, sums: readonly LingeringSum[], into: Float64Array): void {
    const { positions, exits, placeOf, placeOfEvent, inverses, levels, tails, byLog } = this;
    byLog.fill(0);
    for (const { rates, values } of sums) {
      const totals = this.addAtRisk(hazards, values, new Float64Array(levels.length));
      tails[tails.length - 1] = 0;
      for (let k = tails.length - 1; k > 0; k--) {
        byLog[placeOfEvent[k]] += rates[k] * totals[k];
        tails[k - 1] = tails[k] + levels[k] * rates[k];
      }
      for (let j = 0; j < positions.length; j++) {
        const i = positions[j];
        byLog[placeOf[i]] -= hazards[i] * inverses[j] * (values ? values[i] : 1) * tails[exits[i]];
      }
    }
    this.pullBack(into);
  }

  /** log Kₘ = log Rₘ + Σ {log Rₗ − log(Rₗ − Dₗ)} over l < m, for the weights R at risk and D failing. */
  private pullBack(into: Float64Array): void {
    const { placeOf, atRisk, byLog } = this;
    const { size, status, times, entry } = this.cohort;
    const [byFailing, fromHere] = [new Float64Array(times.length), new Float64Array(times.length + 1)];
    for (let m = times.length - 1, later = 0; m >= 0; later += byLog[m--]) {
      const left = this.survivors(m);
      byFailing[m] = left > 0 ? later / left : 0;
      fromHere[m] = fromHere[m + 1] + (atRisk[m] > 0 ? (byLog[m] + later) / atRisk[m] - byFailing[m] : 0);
    }
    for (let i = 0; i < size; i++) {
      const m = placeOf[i];
      into[i] +=
        fromHere[entry ? entry.firstAtRisk[i] : 0] - fromHere[m + 1] + byFailing[m] * +(status[i] !== CENSORED);
    }
  }

  /** R − D, or 0 where that is only rounding. */
  private survivors(m: number): number {
    const left = this.atRisk[m] - this.failing[m];
    return left > 1e-10 * this.atRisk[m] ? left : 0;
  }
}

function emptyRiskSet(time: number): TdrocError {
  return new TdrocError(
    "fit-failed",
    `Everybody at risk had an event before time ${time}, and others entered only later, so the finegray model has no ` +
      "weights. Start follow-up later, where more subjects are at risk, or use cox.",
  );
}
