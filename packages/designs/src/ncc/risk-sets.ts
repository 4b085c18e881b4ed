import type { Cohort } from "@tdroc/core";
import type { Groups } from "../columns.js";

/**
 * Who could have been a control for whom. The sets are numbered by matching group and then by time, so those for
 * which a subject is at risk are one run of numbers, and any sum over them is a difference of running totals.
 */
export class MatchedRiskSets {
  /** The position of each set's case. */
  readonly cases: Int32Array;
  /** Subject i is at risk for the sets from `from[i]` up to, but not including, `to[i]`. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The set whose case each subject is, or −1. */
  readonly own: Int32Array;
  /** How many subjects are eligible for each set: those at risk, but for its case. */
  readonly eligible: Float64Array;
  /** How many subjects are in a matching group that has no set. */
  readonly unmatched: number;

  /** `indexCases` holds the ascending positions of the cases that have a set. */
  constructor({ size, starts, entry }: Cohort, { codes, labels }: Groups, indexCases: Int32Array) {
    const first = new Int32Array(labels.length + 1);
    for (const position of indexCases) first[codes[position] + 1]++;
    for (let g = 0; g < labels.length; g++) first[g + 1] += first[g];

    const cases = (this.cases = new Int32Array(indexCases.length));
    const from = (this.from = new Int32Array(size));
    const to = (this.to = new Int32Array(size));
    const own = (this.own = new Int32Array(size).fill(-1));
    const next = first.slice();
    if (!entry) for (let i = 0; i < size; i++) from[i] = first[codes[i]];
    for (let k = 0, j = 0, entered = 0; k + 1 < starts.length; k++) {
      for (; entry && entered < size && entry.firstAtRisk[entry.order[entered]] === k; entered++) {
        from[entry.order[entered]] = next[codes[entry.order[entered]]];
      }
      for (; j < indexCases.length && indexCases[j] < starts[k + 1]; j++) {
        const set = next[codes[indexCases[j]]]++;
        cases[set] = indexCases[j];
        own[indexCases[j]] = set;
      }
      for (let i = starts[k]; i < starts[k + 1]; i++) to[i] = next[codes[i]];
    }
    this.unmatched = 0;
    for (let i = 0; i < size; i++) if (first[codes[i]] === first[codes[i] + 1]) this.unmatched++;
    this.eligible = this.sumOverEligible(new Float64Array(size).fill(1));
  }

  /** Whether the subject at `position` could have been a control in `set`. */
  isEligible(position: number, set: number): boolean {
    return this.from[position] <= set && set < this.to[position] && set !== this.own[position];
  }

  /** For each set, the sum of `values` over its eligible subjects. `values` goes with `positions`, or with everyone. */
  sumOverEligible(values: Float64Array, positions?: Int32Array, into?: Float64Array): Float64Array {
    const { from, to, own, cases } = this;
    const sums = into?.fill(0) ?? new Float64Array(cases.length);
    // Summing from the last set backwards keeps small, late risk sets clear of the rounding in large ones.
    for (let k = 0; k < values.length; k++) {
      const i = positions ? positions[k] : k;
      if (from[i] === to[i]) continue;
      const value = values[k];
      sums[to[i] - 1] += value;
      if (from[i] > 0) sums[from[i] - 1] -= value;
      if (own[i] >= 0) sums[own[i]] -= value;
      if (own[i] > 0) sums[own[i] - 1] += value;
    }
    for (let j = sums.length - 2; j >= 0; j--) sums[j] += sums[j + 1];
    return sums;
  }

  /** The sum, over the sets for which a subject is eligible, of the values that have these {@link runningTotals}. */
  sumOverSets(position: number, totals: Float64Array): number {
    const own = this.own[position];
    const start = totals[this.from[position]];
    const end = totals[this.to[position]];
    return own < 0 ? end - start : totals[own] - start + (end - totals[own + 1]);
  }
}

/** The sum of the first j `values`, for each j from 0 to their number. */
export function runningTotals(values: Float64Array, into: Float64Array = new Float64Array(values.length + 1)) {
  for (let j = 0; j < values.length; j++) into[j + 1] = into[j] + values[j];
  return into;
}
