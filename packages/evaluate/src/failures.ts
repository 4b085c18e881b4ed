import { isTdrocError, type ErrorCode, type TdrocError, type Warning } from "@tdroc/core";

/** Whether a thrown value only means that one result is undefined. In a fold or a replicate, more codes mean that. */
export function isUndefinedResult(error: unknown, also: readonly ErrorCode[] = []): error is TdrocError {
  return isTdrocError(error) && (error.code === "undefined-result" || also.includes(error.code));
}

/** Past this share of lost replicates, those that are left say too little about the spread. */
const MOST_LOST = 0.1;

/** Counts the replicates that failed, and keeps the reason of the earliest, whatever order they come in. */
export class LostReplicates {
  #count = 0;
  #first?: { index: number; reason: string };
  #hasCostIntervals = false;

  constructor(private readonly replicates: number) {}

  add(index: number, reason: string | undefined): void {
    if (reason === undefined) return;
    this.#count++;
    if (!this.#first || index < this.#first.index) this.#first = { index, reason };
  }

  /** Whether a row that lost so many replicates still gets an interval. */
  allowInterval(lost: number): boolean {
    const isAllowed = lost <= MOST_LOST * this.replicates;
    this.#hasCostIntervals ||= !isAllowed;
    return isAllowed;
  }

  warnings(kind: string): Warning[] {
    if (!this.#first) return [];
    const remedy = kind === "bootstrap" ? " Try --ci perturb, which never empties a level or a risk set." : "";
    const cost = this.#hasCostIntervals ? ` Rows that lost over ${MOST_LOST * 100}% have no interval.${remedy}` : "";
    const lost = `${this.#count} of ${this.replicates} replicates failed, and were left out of the rows that needed them.`;
    return [{ code: "failed-replicates", message: `${lost}${cost} The first: ${this.#first.reason}` }];
  }
}
