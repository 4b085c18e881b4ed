import { countThrough, gather, positionsByCode, type MatchedSet, type TwoPhase } from "@tdroc/core/internal";
import type { Baseline } from "../baseline.js";
import type { BaselineError } from "./risk-variance.js";

/** What each matched set adds to the baseline hazard. */
export interface SetSteps {
  readonly steps: Float64Array;
  /** The weight of each set's cases. */
  readonly cases: Float64Array;
  /** The share of all cases that have a set. */
  readonly caseFraction: number;
}

/** Adds up the steps of matched sets into the baseline of each matching group (Langholz and Borgan 1997). */
export class SetBaselines {
  readonly #groups: { sets: Int32Array; times: Float64Array }[];

  constructor({ cohort, groups, groupCount }: TwoPhase, sets: readonly MatchedSet[]) {
    const codes = Int32Array.from(sets, ({ indexCase }) => groups[indexCase]);
    this.#groups = positionsByCode(codes, groupCount).map((own) => ({
      sets: own,
      times: Float64Array.from(own, (j) => cohort.time[sets[j].indexCase]),
    }));
  }

  of({ steps }: SetSteps): Baseline[] {
    return this.#groups.map(({ sets, times }) => {
      const values = gather(steps, sets);
      for (let j = 1; j < values.length; j++) values[j] += values[j - 1];
      return { times, values };
    });
  }

  /** `means` has, for each term, its mean in each set. */
  errorsAt(horizon: number, { steps, cases, caseFraction }: SetSteps, means: readonly Float64Array[]): BaselineError[] {
    const allCases = cases.reduce((total, weight) => total + weight, 0);
    return this.#groups.map(({ sets, times }) => {
      const passed = sets.subarray(0, countThrough(times, horizon)).filter((j) => steps[j] > 0);
      const total = (term: (j: number) => number) => passed.reduce((sum, j) => sum + steps[j] * term(j), 0);
      const hazard = total(() => 1);
      // Each step counts its cases as a Poisson variable would, but the number of all cases is known from the cohort.
      const variance = total((j) => steps[j] / cases[j]) - ((1 - caseFraction) * hazard ** 2) / allCases;
      return { hazard, variance, falls: means.map((mean) => total((j) => mean[j])) };
    });
  }
}
