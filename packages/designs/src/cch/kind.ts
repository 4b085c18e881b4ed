import { CAUSE, CENSORED, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";
import { flagged, placer, readFlags, readGroups, type Groups } from "../columns.js";
import type { Design, DesignKind, DesignOptions } from "../design.js";
import { requireUnsampled } from "../whole-cohort.js";
import { aboutCaseCohort, aboutCaseCohortDraw } from "./about.js";
import { drawCaseCohort } from "./draw.js";
import { cohortSizesOf, sampleOnlyDesign } from "./sample-only.js";
import { stratifiedDesign } from "./stratified.js";

/** The case-cohort design: a random sample from each stratum of case status and group. */
export const caseCohort: DesignKind = {
  about: aboutCaseCohort,
  aboutDraw: aboutCaseCohortDraw,
  readOptions: ["sampled", "strata", "subcohort", "cohortSize"],
  columns: ({ sampled, strata = [], subcohort }) => [sampled, ...strata, subcohort],
  read: readCaseCohort,
  drawOptions: ["size", "sizes", "controls", "strata"],
  draw: drawCaseCohort,
};

const IF_SAMPLE_ONLY =
  "For a file of all the cases and a sample of the others, give the size of their cohort in --cohort-size.";

function readCaseCohort(table: Table, cohort: Cohort, options: DesignOptions): Design {
  const { cohortSize } = options;
  if (options.sampled === undefined && cohortSize === undefined) {
    throw new TdrocError(
      "usage",
      `For a file of the whole cohort, --design cch needs --sampled: the column that is 1 for sampled subjects. ${IF_SAMPLE_ONLY}`,
    );
  }
  const placeOf = placer(table, cohort);
  const isSampled =
    options.sampled === undefined ? new Uint8Array(cohort.size).fill(1) : readFlags(table, cohort, options.sampled);
  const subcohort = options.subcohort === undefined ? undefined : readFlags(table, cohort, options.subcohort);
  const stray = subcohort?.findIndex((isMember, i) => isMember > isSampled[i]) ?? -1;
  if (stray >= 0) {
    throw new TdrocError(
      "bad-design",
      `The subject at ${placeOf(stray)} is in the subcohort but is not sampled. ` +
        `Column "${options.sampled}" must be 1 wherever "${options.subcohort}" is.`,
    );
  }
  const sampled = flagged(isSampled);
  const listed = { cohort, sampled, subcohort, placeOf };
  const groups = readGroups(table, cohort, options.strata);
  if (cohort.hasCompeting) refuseSecondOutcome(cohort, isSampled, groups);
  if (cohortSize === undefined) requireUnsampled(cohort, sampled, IF_SAMPLE_ONLY);
  if (cohortSize === undefined || cohortSize === "all" || cohortSize === cohort.size)
    return stratifiedDesign(listed, groups);
  return sampleOnlyDesign(listed, groups, cohortSizesOf(groups, cohortSize));
}

/** A study of two outcomes samples the cases of both. Those of the other are then no random sample of the non-cases. */
function refuseSecondOutcome({ status }: Cohort, isSampled: Uint8Array, { codes, labels }: Groups): void {
  const tallies = labels.map(() => ({ censored: [0, 0], competing: [0, 0] }));
  for (let i = 0; i < status.length; i++) {
    if (status[i] !== CAUSE) tallies[codes[i]][status[i] === CENSORED ? "censored" : "competing"][isSampled[i]]++;
  }
  const isTakenWhole = ({ censored: [out, sampled], competing }: (typeof tallies)[number]) =>
    competing[0] === 0 && (sampled / (out + sampled)) ** competing[1] < 1e-6;
  if (!tallies.some(isTakenWhole)) return;
  throw new TdrocError(
    "bad-design",
    "Everybody with a competing event is sampled, far more than chance allows, as if they were cases too. " +
      "Add the column of --event to --strata, so that they stand only for themselves.",
  );
}

/** A cohort in which everyone is measured, seen as a case-cohort design, from which to plan a sample. */
export function censusDesign(table: Table, cohort: Cohort, strata: readonly string[] = []): Design {
  const sampled = cohort.rows.map((_, position) => position);
  return stratifiedDesign({ cohort, sampled, placeOf: placer(table, cohort) }, readGroups(table, cohort, strata));
}
