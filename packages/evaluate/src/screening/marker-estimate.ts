import { confidenceOf, type Uncertain } from "@tdroc/core/distributions";
import type { IntervalKind } from "../results/result.js";
import type { ScreenRow } from "../results/screen-result.js";

/** The numbers of a row, without what it is about. */
export type MarkerEstimate = Omit<ScreenRow, "measure" | "score" | "n">;

/** An estimate with its interval, or with the reason why it has none. */
export function estimated(uncertain: Uncertain, level: number, ci: IntervalKind, isTested = false): MarkerEstimate {
  const { estimate } = uncertain;
  const { se, lower, upper, p, reason } = confidenceOf(uncertain, level, isTested);
  if (reason) return { estimate, reason };
  return isTested ? { estimate, se, lower, upper, ci, p } : { estimate, se, lower, upper, ci };
}
