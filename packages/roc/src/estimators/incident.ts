import {
  CENSORED,
  countThrough,
  sum,
  formatTime,
  TdrocError,
  timeTolerance,
  type WeightedCohort,
  type About,
} from "@tdroc/core/internal";
import { HEAGERTY_2005, SAHA_2013 } from "../citations.js";
import type { Masses, ScoredCohort } from "../masses.js";
import { meanRankCases, type StaticControls } from "./incident-ranks.js";

/** How incident cases are estimated, and whom they are set against. */
export interface IncidentOptions {
  /** Whether the cases come from a Cox model on the score. Otherwise no model is assumed. */
  readonly model: boolean;
  /** Without these, the controls are those at risk with no event at the horizon. */
  readonly staticControls?: StaticControls;
}

/**
 * The masses for cases that fail at the horizon itself, which need not be an event time. With a model, everyone at risk
 * is a case in proportion to their hazard (Heagerty and Zheng 2005). Without one, see {@link meanRankCases}.
 * What it returns is overwritten by the next call.
 */
export function incidentMasses(
  scored: ScoredCohort,
  { model, staticControls }: IncidentOptions,
): (horizon: number) => Masses {
  const { cohort } = scored;
  const buffers = scored.buffers.child("incident");
  const meanRank = model ? undefined : meanRankCases(scored, staticControls, buffers);
  return (horizon) => {
    const cases = buffers.get("cases", cohort.size);
    const controls = staticControls?.masses ?? dynamicControls(scored, horizon, buffers.get("controls", cohort.size));
    if (!(sum(controls) > 0)) throw nobodyAtRisk(scored, horizon);
    if (meanRank) return { cases, controls, nonCases: controls, ...meanRank(horizon, controls, cases) };

    weightsAtRisk(scored, horizon, cases);
    const relativeHazard = scored.relativeHazard();
    for (let i = 0; i < cases.length; i++) if (cases[i] > 0) cases[i] *= relativeHazard[i];
    if (!(sum(cases) > 0)) throw nobodyAtRisk(scored, horizon);
    return { cases, controls, nonCases: controls };
  };
}

function dynamicControls(data: WeightedCohort, horizon: number, into: Float64Array): Float64Array {
  const { times, starts, status } = data.cohort;
  const end = starts[countThrough(times, horizon)];
  for (let i = weightsAtRisk(data, horizon, into); i < end; i++) if (status[i] !== CENSORED) into[i] = 0;
  return into;
}

/** Writes the weights of those at risk to `into`, and returns the first position whose follow-up reaches `horizon`. */
function weightsAtRisk({ cohort, weights }: WeightedCohort, horizon: number, into: Float64Array): number {
  const { times, starts, entry } = cohort;
  const tolerance = timeTolerance(times);
  const through = countThrough(times, horizon);
  const first = starts[times[through - 1] >= horizon - tolerance ? through - 1 : through];
  into.set(weights);
  into.fill(0, 0, first);
  if (entry) for (let i = first; i < into.length; i++) if (entry.time[i] + tolerance >= horizon) into[i] = 0;
  return first;
}

function nobodyAtRisk({ cohort, weights }: WeightedCohort, horizon: number): TdrocError {
  const end = cohort.time[weights.findLastIndex((weight) => weight > 0)];
  const [at, last] = [horizon, end].map((time) => formatTime(time, cohort.unit));
  return new TdrocError(
    "undefined-result",
    horizon + timeTolerance(cohort.times) < end
      ? `There are no cases and controls to compare at ${at}, as too few subjects are under observation then. ` +
          "Choose a horizon that comes after more of the entry times."
      : `The horizon ${at} is past the end of follow-up, so there are no controls. Choose one below ${last}.`,
  );
}

export function aboutIncident(isModelled: boolean): About {
  if (isModelled) {
    const sentence = "Those at risk were weighted as cases by their hazards under a Cox model.";
    return { label: "hazards from a Cox model", sentence, citations: [HEAGERTY_2005] };
  }
  const sentence = "The rank of each case among its controls was smoothed over time.";
  return { label: "smoothed ranks of the cases", sentence, citations: [SAHA_2013] };
}
