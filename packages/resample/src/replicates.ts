import { TdrocError, type Warning } from "@tdroc/core";
import { standardDeviation } from "./standard-deviation.js";

/** Past this share of lost replicates, those that are left say too little about the spread. */
const MOST_LOST = 0.1;
const MOST_VALUES = 250_000_000;

/** The replicates of some numbers. Each has its own place, so the order in which they come changes no digit. */
export class Replicates {
  readonly #values: Float64Array;
  #failures = 0;
  #firstFailure = { index: Infinity, reason: "" };
  #hasCostIntervals = false;

  constructor(
    private readonly size: number,
    private readonly count: number,
  ) {
    if (size * count > MOST_VALUES) {
      const remedy = "Ask for fewer results or --replicates, or use --ci none.";
      throw new TdrocError("too-large", `${count} replicates of ${size} results are too many to keep. ${remedy}`);
    }
    this.#values = new Float64Array(size * count).fill(NaN);
  }

  /** Keeps one replicate. A value that is absent or not finite is lost, for the `reason` given. */
  add(index: number, values: ArrayLike<number>, reason = "A value was undefined."): void {
    let kept = 0;
    for (let k = 0; k < values.length; k++) {
      if (!Number.isFinite(values[k])) continue;
      this.#values[k * this.count + index] = values[k];
      kept++;
    }
    if (kept === this.size) return;
    this.#failures++;
    if (index < this.#firstFailure.index) this.#firstFailure = { index, reason };
  }

  /** The replicates of number `k`, how many were lost and, unless that is over 10%, their standard deviation. */
  spreadOf(k: number): { values: Float64Array; lost: number; sd?: number } {
    const values = this.#values.subarray(k * this.count, (k + 1) * this.count);
    const { sd, lost } = standardDeviation(values);
    const isUsable = lost <= MOST_LOST * this.count;
    this.#hasCostIntervals ||= !isUsable;
    return { values, lost, sd: isUsable ? sd : undefined };
  }

  /** A warning if any were lost. `sturdier` names a kind of resampling that would lose fewer. */
  warnings(sturdier?: string): Warning[] {
    if (this.#failures === 0) return [];
    const remedy = sturdier ? ` Try ${sturdier}, which never drops a subject.` : "";
    const cost = this.#hasCostIntervals ? ` Rows that lost over ${MOST_LOST * 100}% have no interval.${remedy}` : "";
    const lost = `${this.#failures} of ${this.count} replicates failed, and were left out of the rows that needed them.`;
    return [{ code: "failed-replicates", message: `${lost}${cost} The first: ${this.#firstFailure.reason}` }];
  }
}
