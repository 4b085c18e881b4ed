import { combineColumns, sortValues } from "@tdroc/core";
import type { AftSample } from "./sample.js";

/** Past this many moves for each subject, sorting afresh is faster than mending the last order. */
const MOST_MOVES = 6;

/** Residuals kept in rising order while the coefficients change. A small change moves few, so sorting is cheap. */
export class SortedResiduals {
  /** Each subject's b′y. */
  readonly fitted: Float64Array;
  /** The residuals log X − b′y, ascending. */
  readonly sorted: Float64Array;
  /** The subject to whom each belongs. */
  readonly order: Int32Array;
  readonly #sample: AftSample;

  constructor(sample: AftSample) {
    const size = sample.logTime.length;
    this.#sample = sample;
    this.fitted = new Float64Array(size);
    this.sorted = new Float64Array(size);
    this.order = new Int32Array(size).map((_, i) => i);
  }

  /** Moves to new coefficients. */
  update(coefficients: Float64Array): void {
    const { fitted, sorted, order } = this;
    const { columns, logTime } = this.#sample;
    combineColumns(columns, coefficients, fitted);
    let moves = MOST_MOVES * order.length;
    for (let k = 0; k < order.length && moves >= 0; k++) {
      const subject = order[k];
      const value = logTime[subject] - fitted[subject];
      let place = k;
      for (; place > 0 && sorted[place - 1] > value; place--) {
        sorted[place] = sorted[place - 1];
        order[place] = order[place - 1];
      }
      sorted[place] = value;
      order[place] = subject;
      moves -= k - place;
    }
    if (moves >= 0) return;
    for (let i = 0; i < sorted.length; i++) sorted[i] = logTime[i] - fitted[i];
    const afresh = sortValues(sorted);
    sorted.set(afresh.sorted);
    order.set(afresh.order);
  }
}
