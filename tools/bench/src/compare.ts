import type { Peer } from "./job.js";

/** The relative gap that rounding and the fits' stopping rules explain. */
const ROUNDING = 1e-6;

/** How a peer's value stands to ours. */
export interface Agreement {
  /** Whether the gap is no larger than is explained. */
  readonly agrees: boolean;
  /** "agree", the reason for a known difference, or the two values. */
  readonly text: string;
}

/** Compares our value with a peer's. A missing value never agrees. */
export function compareValues(
  ours: number | undefined,
  theirs: number | undefined,
  peer: Peer,
  tied: boolean,
): Agreement {
  const gap = Math.abs((ours ?? NaN) / (theirs ?? NaN) - 1);
  if (gap <= ROUNDING) return { agrees: true, text: "agree" };
  const { difference } = peer;
  if (difference && (tied || !difference.onlyTied) && gap <= difference.tolerance) {
    return { agrees: true, text: `${gap.toExponential(0)} apart: ${difference.reason}` };
  }
  return { agrees: false, text: `DISAGREE: ${ours}, but ${peer.name} has ${theirs}` };
}
