import { firstBeyond, lazy } from "@tdroc/core/internal";
import { midRanks, scoreGroups, scorePopulation } from "@tdroc/survival/internal";
import { Assessment, type Basis } from "./assessment.js";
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
  const population = lazy(() => populationOf(scored));
  const massesAt = lazy(() => (estimation.cases === "incident" ? incident(basis) : cumulative(basis, horizons)));
  const areaAt = lazy(() => quickAreas(basis, horizons));
  const basis: Basis = { scored, estimation, range, population, massesAt, areaAt, shared: new Map() };
  return (horizon) => new Assessment(basis, horizon);
}

function populationOf({ cohort, weights, originalWeights, ranking, buffers }: ScoredCohort) {
  const groups = scoreGroups({ cohort, weights: originalWeights }, midRanks(ranking(), originalWeights));
  return scorePopulation(weights, groups, buffers.child("population"));
}

function quickAreas({ scored, estimation, range }: Basis, horizons: readonly number[]) {
  const { method = "ipw", cases = "cumulative", controlsAfter, competing } = estimation;
  if (method !== "ipw" || cases !== "cumulative" || controlsAfter !== undefined || scored.cohort.entry)
    return undefined;
  let areaAt: ((horizon: number) => number) | undefined;
  return (horizon: number) => {
    range.requireFollowUp(horizon);
    range.requireCases(horizon);
    const { beforeExit, ofControls } = scored.censoring(horizon);
    return (
      ofControls &&
      (areaAt ??= ipwAreas(scored, horizons, competing !== "exclude", { beforeExit, ofControls }))(horizon)
    );
  };
}

function cumulative({ scored, estimation, range, population }: Basis, horizons: readonly number[]) {
  const { controlsAfter, competing } = estimation;
  const estimator = estimatorOf(estimation);
  const populationWeights = scored.cohort.entry && (() => population().weights);
  // Cases and static controls share one censoring curve, which is chosen where it reaches furthest.
  const subjects =
    controlsAfter === undefined ? scored : { ...scored, censoring: () => scored.censoring(controlsAfter) };
  const statesAt = estimator(subjects, horizons, populationWeights);
  const staticMasses = lazy(() => {
    if (controlsAfter === undefined) return undefined;
    const apart = withOwnBuffers(scored);
    return defineControls(estimator(apart, [controlsAfter], populationWeights)(controlsAfter), apart, competing);
  });
  return (horizon: number): Masses => {
    range.requireFollowUp(controlsAfter ?? horizon);
    if (!scored.isFold) range.requireCases(horizon);
    const masses = defineControls(statesAt(horizon), scored, competing);
    return { ...masses, controls: (staticMasses() ?? masses).controls };
  };
}

function incident({ scored, estimation: { method, controlsAfter }, range }: Basis) {
  if (controlsAfter === undefined) return incidentMasses(scored, { model: method === "model" });
  range.requireFollowUp(controlsAfter);
  const masses = ipwEstimator(withOwnBuffers(scored), [controlsAfter])(controlsAfter).eventFree;
  const staticControls = { masses, end: firstBeyond(scored.cohort, controlsAfter) };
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
