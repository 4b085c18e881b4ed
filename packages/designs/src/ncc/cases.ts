import { CAUSE, checkCount, LIMITS, positionsWhere, TdrocError, type Cohort } from "@tdroc/core/internal";
import type { MatchedRiskSets } from "./risk-sets.js";

/** The positions of the cases, of which there must be some. */
export function casesOf({ size, status }: Cohort): Int32Array {
  const cases = positionsWhere(size, (i) => status[i] === CAUSE);
  if (cases.length > 0) return cases;
  throw new TdrocError("bad-design", "The cohort has no events, so it has no matched sets. Check --event and --cause.");
}

/** How many controls each set gets when `controls` are wanted: that many, or all who are eligible. */
export function controlCountsOf({ eligible }: MatchedRiskSets, controls: number | undefined): Float64Array {
  const most = checkCount("--controls", controls, 1, LIMITS.rows);
  return eligible.map((count) => Math.min(count, most));
}
