import { CAUSE, TdrocError, type Cohort } from "@tdroc/core/internal";
import { countCases } from "./strata.js";

/** A file of the sample alone has all of its non-cases sampled, but for the few whose specimens were lost. */
const MOST_SAMPLED = 0.9;

/** Refuses a table that seems to hold only the sample, whose risks would be taken for those of the cohort. */
export function requireUnsampled({ size, status }: Cohort, positions: Int32Array, remedy: string): void {
  const others = size - countCases(status);
  let sampled = positions.length;
  for (let k = 0; k < positions.length; k++) sampled -= +(status[positions[k]] === CAUSE);
  if (sampled <= MOST_SAMPLED * others) return;
  throw new TdrocError(
    "bad-design",
    `${sampled === others ? "All" : `${sampled} of the`} ${others} non-cases are sampled, so the file seems to hold ` +
      `only the sample. Taken for the cohort, it would overstate every risk. ${remedy} ` +
      "If the file does list the whole cohort, say so with --cohort-size all.",
  );
}
