import { positionsWhere, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";
import { placer, readFlags, readGroups } from "../columns.js";
import type { Design, DesignKind, DesignOptions } from "../design.js";
import { drawCaseCohort } from "./draw.js";
import { stratifiedDesign } from "./stratified.js";

/** The case-cohort design: a random sample from each stratum of case status and group. */
export const caseCohort: DesignKind = {
  readOptions: ["sampled", "strata", "subcohort"],
  read: readCaseCohort,
  drawOptions: ["size", "sizes", "controls", "strata"],
  draw: drawCaseCohort,
};

function readCaseCohort(table: Table, cohort: Cohort, options: DesignOptions): Design {
  const placeOf = placer(table, cohort);
  const isSampled = readFlags(table, cohort, options.sampled);
  const subcohort = options.subcohort === undefined ? undefined : readFlags(table, cohort, options.subcohort);
  const stray = subcohort?.findIndex((isMember, i) => isMember > isSampled[i]) ?? -1;
  if (stray >= 0) {
    throw new TdrocError(
      "bad-design",
      `The subject at ${placeOf(stray)} is in the subcohort but is not sampled. ` +
        `Column "${options.sampled}" must be 1 wherever "${options.subcohort}" is.`,
    );
  }
  const sampled = positionsWhere(cohort.size, (i) => isSampled[i] === 1);
  return stratifiedDesign({ cohort, sampled, subcohort, placeOf }, readGroups(table, cohort, options.strata));
}

/** A cohort in which everyone is measured, seen as a case-cohort design, from which to plan a sample. */
export function censusDesign(table: Table, cohort: Cohort, strata: readonly string[] = []): Design {
  const sampled = cohort.rows.map((_, position) => position);
  return stratifiedDesign({ cohort, sampled, placeOf: placer(table, cohort) }, readGroups(table, cohort, strata));
}
