import { CAUSE, CENSORED, type WeightedCohort } from "@tdroc/core/internal";
import { survivalSteps } from "../steps.js";

/** One group's events and curves, at each event time of the whole cohort. */
export interface GroupSteps {
  /** Y, the weight at risk. */
  readonly atRisk: Float64Array;
  /** The weight of the events of interest, and that of the competing events. */
  readonly events: Float64Array;
  readonly competing: Float64Array;
  /** S and F₁ just before each step, and last of all their final values. */
  readonly survival: Float64Array;
  readonly incidence: Float64Array;
}

/** The derivatives of some number by the entries of a group's steps, each with the others held fixed. */
export type StepDerivatives = GroupSteps;

/** The curves of several groups on one list of times, and the way back from those curves to the subjects' weights. */
export class GroupedSteps {
  /** The times at which anybody has an event, of any cause. */
  readonly times: Float64Array;
  readonly groups: readonly GroupSteps[];
  /** Subject i is at risk from step `from[i]` up to, but not including, `to[i]`. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;

  /** `members` holds the positions of each group's subjects. */
  constructor(
    readonly data: WeightedCohort,
    private readonly members: readonly Int32Array[],
  ) {
    const { size, times, starts, entry } = data.cohort;
    this.times = survivalSteps(data).times;
    this.#from = new Int32Array(size);
    this.#to = new Int32Array(size);
    const stepsBefore = new Int32Array(times.length + 1);
    for (let k = 0; k < times.length; k++) {
      stepsBefore[k + 1] = stepsBefore[k] + +(this.times[stepsBefore[k]] === times[k]);
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        this.#to[i] = stepsBefore[k + 1];
        if (entry) this.#from[i] = stepsBefore[entry.firstAtRisk[i]];
      }
    }
    this.groups = members.map((positions) => this.#tally(positions));
  }

  /** A set of derivatives that are all 0. */
  zeros(): StepDerivatives {
    const [atRisk, events, competing] = [0, 1, 2].map(() => new Float64Array(this.times.length));
    const [survival, incidence] = [0, 1].map(() => new Float64Array(this.times.length + 1));
    return { atRisk, events, competing, survival, incidence };
  }

  /** Writes the derivative of a number by the weight of each member of a group. It uses up the derivatives `by`. */
  pullBack(group: number, by: StepDerivatives, into: Float64Array): Float64Array {
    const { atRisk, events, competing, survival } = this.groups[group];
    // Backwards through F′ = F + S·d/Y and S′ = S·(1 − (d + e)/Y).
    for (let j = atRisk.length - 1; j >= 0; j--) {
      const perWeight = atRisk[j] > 0 ? 1 / atRisk[j] : 0;
      const [bySurvival, byIncidence] = [by.survival[j + 1], by.incidence[j + 1]];
      const change = (byIncidence * events[j] - bySurvival * (events[j] + competing[j])) * perWeight;
      by.events[j] += (byIncidence - bySurvival) * survival[j] * perWeight;
      by.competing[j] -= bySurvival * survival[j] * perWeight;
      by.atRisk[j] -= change * survival[j] * perWeight;
      by.survival[j] += bySurvival + change;
      by.incidence[j] += byIncidence;
    }
    const totals = by.survival.fill(0);
    for (let j = 0; j < atRisk.length; j++) totals[j + 1] = totals[j] + by.atRisk[j];
    const { status } = this.data.cohort;
    const positions = this.members[group];
    for (let k = 0; k < positions.length; k++) {
      const i = positions[k];
      const to = this.#to[i];
      into[i] = totals[to] - totals[this.#from[i]];
      if (status[i] !== CENSORED && to > 0) into[i] += (status[i] === CAUSE ? by.events : by.competing)[to - 1];
    }
    return into;
  }

  #tally(positions: Int32Array): GroupSteps {
    const { cohort, weights } = this.data;
    const steps = this.zeros();
    const { atRisk, events, competing, survival, incidence } = steps;
    const spared = new Int32Array(atRisk.length);
    for (let k = 0; k < positions.length; k++) {
      const i = positions[k];
      const [from, to] = [this.#from[i], this.#to[i]];
      if (weights[i] === 0 || from === to) continue;
      const hasEvent = cohort.status[i] !== CENSORED;
      if (hasEvent) (cohort.status[i] === CAUSE ? events : competing)[to - 1] += weights[i];
      const end = to - +hasEvent;
      if (end === from) continue;
      atRisk[end - 1] += weights[i];
      spared[end - 1]++;
      if (from === 0) continue;
      atRisk[from - 1] -= weights[i];
      spared[from - 1]--;
    }
    // Counting heads makes the weight that outlives a step exactly 0 where nobody does.
    for (let j = atRisk.length - 1, weight = 0, heads = 0; j >= 0; j--) {
      heads += spared[j];
      weight = heads > 0 ? weight + atRisk[j] : 0;
      atRisk[j] = weight + (events[j] + competing[j]);
    }
    survival[0] = 1;
    for (let j = 0; j < atRisk.length; j++) {
      const atRiskOrOne = atRisk[j] || 1;
      survival[j + 1] = survival[j] * (1 - (events[j] + competing[j]) / atRiskOrOne);
      incidence[j + 1] = incidence[j] + (survival[j] * events[j]) / atRiskOrOne;
    }
    return steps;
  }
}
