import { lazy } from "@tdroc/core/internal";
import { Assessment } from "./assessment.js";
import { estimatorOf, type Estimation } from "./estimation.js";
import { incidentMasses } from "./estimators/incident.js";
import { ipwAreas } from "./estimators/ipw-areas.js";
import { ipwEstimator } from "./estimators/ipw.js";
import { HorizonRange } from "./horizon-range.js";
import type { Masses, ScoredCohort, StateMasses } from "./masses.js";

/**
 * Prepares a score for assessment at the ascending `horizons`. Nothing is computed until a measure asks for it, and
 * an assessment is good only until the next is made.
 */
export function assessor(
  scored: ScoredCohort,
  estimation: Estimation,
  horizons: readonly number[],
): (horizon: number) => Assessment {
  const range = new HorizonRange(scored);
  const define = estimation.cases === "incident" ? incident : cumulative;
  const massesAt = lazy(() => define(scored, estimation, horizons, range));
  const areaAt = lazy(() => quickAreas(scored, estimation, horizons, range));
  const basis = { scored, estimation, range, massesAt, areaAt, shared: new Map<string, unknown>() };
  return (horizon) => new Assessment(basis, horizon);
}

function quickAreas(scored: ScoredCohort, estimation: Estimation, horizons: readonly number[], range: HorizonRange) {
  const { method = "ipw", cases = "cumulative", controlsAfter, competing } = estimation;
  const isPlain = method === "ipw" && cases === "cumulative" && controlsAfter === undefined;
  if (!isPlain || scored.censoring().relativeHazard) return undefined;
  const areaAt = ipwAreas(scored, horizons, competing !== "exclude");
  return (horizon: number) => {
    range.requireFollowUp(horizon);
    range.requireCases(horizon);
    return areaAt(horizon);
  };
}

function cumulative(scored: ScoredCohort, estimation: Estimation, horizons: readonly number[], range: HorizonRange) {
  const { controlsAfter, competing } = estimation;
  const estimator = estimatorOf(estimation);
  const statesAt = estimator(scored, horizons);
  const staticMasses = lazy(() => {
    if (controlsAfter === undefined) return undefined;
    const apart = withOwnBuffers(scored);
    return defineControls(estimator(apart, [controlsAfter])(controlsAfter), apart, competing);
  });
  return (horizon: number): Masses => {
    range.requireFollowUp(controlsAfter ?? horizon);
    if (!scored.isFold) range.requireCases(horizon);
    const masses = defineControls(statesAt(horizon), scored, competing);
    return { ...masses, controls: (staticMasses() ?? masses).controls };
  };
}

function incident(scored: ScoredCohort, { method, controlsAfter }: Estimation, _: unknown, range: HorizonRange) {
  if (controlsAfter === undefined) return incidentMasses(scored, { model: method === "model" });
  range.requireFollowUp(controlsAfter);
  const staticControls = ipwEstimator(withOwnBuffers(scored), [controlsAfter])(controlsAfter).eventFree;
  return incidentMasses(scored, { model: method === "model", staticControls });
}

function defineControls(states: StateMasses, { buffers }: ScoredCohort, rule: Estimation["competing"]): Masses {
  const { cases, competing, eventFree } = states;
  if (!competing) return { cases, controls: eventFree, nonCases: eventFree };
  const nonCases = buffers.get("nonCases", cases.length);
  for (let i = 0; i < nonCases.length; i++) nonCases[i] = eventFree[i] + competing[i];
  return { cases, controls: rule === "exclude" ? eventFree : nonCases, nonCases };
}

function withOwnBuffers(scored: ScoredCohort): ScoredCohort {
  return { ...scored, buffers: scored.buffers.child("static controls"), commonBuffers: undefined };
}
