import { CAUSE, CENSORED, firstBeyond, statusMeanings } from "@tdroc/core/internal";
import type { Counts, HorizonCounts } from "../results/result.js";
import type { Group } from "./groups.js";
import type { Study } from "./study.js";
import type { SubjectRows } from "./subjects.js";

type CountedGroup = Pick<Group, "label" | "sample">;

/** Who was analysed, and how they stand at each of the ascending `horizons`. */
export function countsOf(
  study: Study,
  groups: readonly CountedGroup[],
  horizons: readonly number[],
  controlsAfter?: number,
): Counts {
  const { design } = study;
  const { status } = study.sample.cohort;
  let events = 0;
  for (let i = 0; i < status.length; i++) events += +(status[i] === CAUSE);
  return {
    ...rowCounts(study, design ? study.table.rowCount : study.whole.cohort.size),
    ...(design &&
      !design.twoPhase.isSetsAlone && { cohort: design.strata.sizes.reduce((total, size) => total + size) }),
    events,
    ...(study.whole.cohort.hasCompeting && { otherCauses: otherCausesOf(study) }),
    horizons: groups.flatMap((group) => groupCounts(group, horizons, controlsAfter)),
  };
}

/** What became of the rows, given how many subjects are kept. */
export function rowCounts({ source, account, found, missing }: SubjectRows, kept: number) {
  return { rows: source.rowCount, ...account, leftOut: found - kept, missing };
}

function otherCausesOf({ table, outcome }: Study): Record<string, number> {
  const rivals = statusMeanings(table, outcome.event, outcome).filter(({ meaning }) => meaning === "competing");
  return Object.fromEntries(rivals.map(({ value, count }) => [value, count]));
}

function groupCounts({ label, sample: { cohort } }: CountedGroup, horizons: readonly number[], controlsAfter?: number) {
  const { status, size } = cohort;
  let [passed, cases, censored] = [0, 0, 0];
  return horizons.map((time): HorizonCounts => {
    for (const split = firstBeyond(cohort, time); passed < split; passed++) {
      cases += +(status[passed] === CAUSE);
      censored += +(status[passed] === CENSORED);
    }
    const controls = size - firstBeyond(cohort, controlsAfter ?? time);
    const competing = passed - cases - censored;
    return { time, ...(label !== undefined && { group: label }), cases, controls, competing, censored };
  });
}
