import { countAtMost, timeTolerance, type WeightedCohort } from "@tdroc/core/internal";

/** Counts the subjects who entered before a time and were followed at least until then. Only a weight of 0 matters. */
export function atRiskCounter({ cohort, weights }: WeightedCohort): (time: number) => number {
  const present = (times: Float64Array) => (weights.includes(0) ? times.filter((_, i) => weights[i] > 0) : times);
  const exits = present(cohort.time);
  const entries = cohort.entry && present(cohort.entry.time).slice().sort();
  const tolerance = Math.max(timeTolerance(exits), Number.MIN_VALUE);
  // At the start, those who enter there are at risk, as they would be without an entry time.
  return (time) =>
    (entries ? countAtMost(entries, time === 0 ? 0 : time - tolerance) : exits.length) -
    countAtMost(exits, time - tolerance);
}
