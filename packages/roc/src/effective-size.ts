import { CAUSE, firstBeyond, type WeightedCohort } from "@tdroc/core/internal";
import type { EffectiveSizes } from "@tdroc/core/distributions";
import type { Assessment } from "./assessment.js";
import { ipwEstimator } from "./estimators/ipw.js";
import type { Masses } from "./masses.js";
import type { MeasureTraits } from "./measure.js";

/** The effective numbers that a measure rests on: of `cases`, `controls`, or a test's `positives` or `negatives`. */
export function effectiveSizes({ restsOn = "both", reads }: MeasureTraits, assessment: Assessment): EffectiveSizes {
  if (typeof restsOn === "function") return restsOn(assessment);
  if (reads === "pairs") return { cases: eventsBy(assessment.basis.scored, assessment.horizon) };
  return {
    ...(restsOn !== "controls" && { cases: assessment.effectiveCases }),
    ...(restsOn !== "cases" && { controls: assessment.effectiveControls }),
  };
}

/** Kish's (1965) effective number, (Σm)²/Σm², of masses that each count by their `share`. */
export function kish(masses: Float64Array, share?: (position: number) => number): number {
  let total = 0;
  let squares = 0;
  for (let i = 0; i < masses.length; i++) {
    const counted = share ? share(i) * masses[i] : masses[i];
    total += counted;
    squares += counted * masses[i];
  }
  return squares > 0 ? (total * total) / squares : 0;
}

/** The masses of those who were seen to be cases and controls. Most estimators spread theirs over everybody. */
export function observedMasses(assessment: Assessment): Masses {
  const { scored, estimation } = assessment.basis;
  const { method = "ipw", cases, controlsAfter = assessment.horizon, competing } = estimation;
  if (cases === "incident") {
    const { masses } = assessment;
    return { ...masses, cases: masses.events ?? eventWeights(scored, Infinity) };
  }
  if (method === "ipw") return assessment.masses;
  const statesAt = (horizon: number, name: string) =>
    ipwEstimator({ ...scored, buffers: scored.buffers.child(name), commonBuffers: undefined }, [horizon])(horizon);
  const [early, late] = [statesAt(assessment.horizon, "seen cases"), statesAt(controlsAfter, "seen controls")];
  const nonCases = late.competing?.map((mass, i) => mass + late.eventFree[i]) ?? late.eventFree;
  return { cases: early.cases, controls: competing === "exclude" ? late.eventFree : nonCases, nonCases };
}

/** The mass of each subject whose outcome was seen, as a case or not. */
export function knownMasses(assessment: Assessment): Float64Array {
  return assessment.once("known masses", () => {
    const { cases, nonCases } = assessment.observed;
    return cases.map((mass, i) => mass + nonCases[i]);
  });
}

/** The effective number of events of interest by a time. */
export function eventsBy(subjects: WeightedCohort, time: number): number {
  return kish(eventWeights(subjects, time));
}

function eventWeights({ cohort, weights }: WeightedCohort, through: number): Float64Array {
  const events = new Float64Array(firstBeyond(cohort, through));
  for (let i = 0; i < events.length; i++) events[i] = weights[i] * +(cohort.status[i] === CAUSE);
  return events;
}
