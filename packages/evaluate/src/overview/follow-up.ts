import { CAUSE, CENSORED, type WeightedCohort } from "@tdroc/core/internal";
import { medianTime, survivalSteps } from "@tdroc/survival/internal";
import type { Row } from "../results/result.js";

/** An accuracy has an interval from this many cases and controls. */
const LEAST_SUBJECTS = 5;

/** The counts of a cohort's outcomes, the length of its follow-up, and the horizons at which it can judge a score. */
export function followUpRows(whole: WeightedCohort): Row[] {
  const { size, status } = whole.cohort;
  const count = (code: number) => status.reduce((total, value) => total + +(value === code), 0);
  const [events, censored] = [count(CAUSE), count(CENSORED)];
  return [
    { measure: "subjects", estimate: size },
    { measure: "events", estimate: events },
    { measure: "competing", estimate: size - events - censored },
    { measure: "censored", estimate: censored },
    rowOf(
      "median-follow-up",
      medianFollowUp(whole),
      "Too few are censored to tell how long follow-up would have lasted.",
    ),
    ...usableHorizons(whole),
  ];
}

/** The median of the Kaplan–Meier curve with the roles of events and censorings swapped (Schemper and Smith 1996). */
function medianFollowUp({ cohort, weights }: WeightedCohort): number | undefined {
  const reversed = { ...cohort, status: cohort.status.map((status) => +(status === CENSORED)), hasCompeting: false };
  const { times, survival } = survivalSteps({ cohort: reversed, weights });
  return medianTime(times, (j) => 1 - survival[j]);
}

/** From the fifth case, to the last time through which five are known to be free of events. */
function usableHorizons({ cohort: { size, time, status, times, starts } }: WeightedCohort): Row[] {
  let [first, last]: (number | undefined)[] = [];
  for (let k = 0, cases = 0; k < times.length; k++) {
    let controls = size - starts[k];
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      cases += +(status[i] === CAUSE);
      controls -= +(status[i] !== CENSORED);
    }
    if (cases >= LEAST_SUBJECTS && controls >= LEAST_SUBJECTS) first ??= last = time[starts[k]];
    if (first !== undefined && controls >= LEAST_SUBJECTS) last = time[starts[k]];
  }
  const reason = `No horizon has ${LEAST_SUBJECTS} cases and ${LEAST_SUBJECTS} controls.`;
  return [rowOf("first-horizon", first, reason), rowOf("last-horizon", last, reason)];
}

function rowOf(measure: string, estimate: number | undefined, reason: string): Row {
  return estimate === undefined ? { measure, estimate: null, reason } : { measure, estimate };
}
