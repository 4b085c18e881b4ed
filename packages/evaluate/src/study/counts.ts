import { CAUSE, CENSORED, firstBeyond } from "@tdroc/core/internal";
import type { Counts, HorizonCounts, Settings } from "../results/result.js";
import { optionsOf } from "../plan/options/table.js";
import type { StudyPlan } from "../plan/plan.js";
import type { Group } from "./groups.js";
import type { Study } from "./study.js";

/** Who was analysed, and how they stand at each of the ascending `horizons`. */
export function countsOf(
  study: Study,
  groups: readonly Group[],
  horizons: readonly number[],
  controlsAfter?: number,
): Counts {
  const { status } = study.sample.cohort;
  let events = 0;
  for (let i = 0; i < status.length; i++) events += +(status[i] === CAUSE);
  return {
    rows: study.source.rowCount,
    ...(study.design && { cohort: study.whole.cohort.size }),
    events,
    leftOut: study.found - study.whole.cohort.size,
    missing: study.missing,
    horizons: groups.flatMap((group) => groupCounts(group, horizons, controlsAfter)),
  };
}

/** The settings that describe the subjects. */
export function studySettings(plan: StudyPlan): Settings {
  const recorded = Object.entries(optionsOf("fit")).filter(([, { setting }]) => setting !== false);
  const given = recorded.map(([key, { neutral }]) => [key, plan[key as keyof StudyPlan], neutral]);
  return Object.fromEntries(given.filter(([, value, neutral]) => value !== undefined && value !== neutral));
}

function groupCounts({ label, sample: { cohort } }: Group, horizons: readonly number[], controlsAfter?: number) {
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
