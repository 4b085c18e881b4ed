import { formatTime, CENSORED, firstBeyond, type Warning } from "@tdroc/core/internal";
import type { Design } from "./design.js";

/**
 * Warns of subjects who had no chance of being sampled, yet whose state at `horizon` is known. Nobody stands for
 * them. Those censored earlier do no harm.
 */
export function horizonWarnings({ twoPhase: { cohort }, probability }: Design, horizon: number): Warning[] {
  const beyond = firstBeyond(cohort, horizon);
  let count = 0;
  for (let i = 0; i < cohort.size; i++) {
    if (probability[i] === 0 && (i >= beyond || cohort.status[i] !== CENSORED)) count++;
  }
  if (count === 0) return [];
  const message =
    `${count} of the subjects known not to be cases by ${formatTime(horizon, cohort.unit)} were never in a risk set, so nobody in the ` +
    "sample stands for them. Results at that time leave them out.";
  return [{ code: "unrepresented-subjects", message }];
}
