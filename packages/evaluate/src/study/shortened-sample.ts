import {
  CAUSE,
  cellNumber,
  CENSORED,
  columnOf,
  firstBeyond,
  readOutcome,
  sortCohort,
  TdrocError,
  type Cohort,
  type OutcomeColumns,
  type Table,
  type WeightedCohort,
} from "@tdroc/core/internal";
import type { Design } from "@tdroc/designs";

/**
 * Under `censorAt`, the cohort's whole follow-up, if the sample was drawn from that. Its later cases were then sure to be
 * sampled, and would bias the weights if they were taken for a sample of the non-cases.
 */
export function followUpSampled(table: Table, outcome: OutcomeColumns, sampled?: string): WeightedCohort | undefined {
  if (outcome.censorAt === undefined) return undefined;
  const whole = readOutcome(table, { ...outcome, censorAt: undefined });
  const { rows, status } = whole.cohort;
  const flags = sampled === undefined ? undefined : columnOf(table, sampled);
  const end = firstBeyond(whole.cohort, outcome.censorAt);
  if (!status.includes(CAUSE, end)) return undefined;
  const firstUnsampled = rows.findIndex(
    (row, i) => status[i] === CAUSE && flags !== undefined && cellNumber(flags[row]) !== 1,
  );
  if (firstUnsampled < 0) return whole;
  if (firstUnsampled >= end) return undefined;
  throw new TdrocError(
    "bad-design",
    "Only some cases are sampled, so it is unclear whether those after --censor-at were sampled as cases. " +
      "Leave it out: a measure at a horizon does not need it.",
  );
}

/** The same design and weights, with follow-up ended at `end`. Nobody changes position. */
export function shortenDesign(design: Design, end: number): Design {
  return {
    ...design,
    twoPhase: { ...design.twoPhase, cohort: shorten(design.twoPhase.cohort, end), isCutShort: true },
  };
}

function shorten(cohort: Cohort, end: number): Cohort {
  if (cohort.entry?.time.some((time) => time >= end)) {
    throw new TdrocError("bad-design", "Under --design, everybody must enter before --censor-at. Give a later time.");
  }
  const later = firstBeyond(cohort, end);
  const cut = sortCohort(
    cohort.time.slice().fill(end, later),
    cohort.status.slice().fill(CENSORED, later),
    cohort.entry?.time,
  );
  return { ...cohort, ...cut, rows: cohort.rows, origin: cohort.origin, unit: cohort.unit };
}
