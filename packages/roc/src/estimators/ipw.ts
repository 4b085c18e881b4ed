import { CAUSE, CENSORED, firstBeyond, type Buffers, type About } from "@tdroc/core/internal";
import { censoringWeightsAt, type Censoring } from "@tdroc/survival";
import { UNO_2007 } from "../citations.js";
import type { Estimator, MassPullBack, ScoredCohort, StateMasses } from "../masses.js";

/** What each set of work arrays holds. Unless the curve follows the score, the next score finds these masses ready. */
const contents = new WeakMap<
  Buffers,
  { censoring: Censoring; weights: Float64Array; horizon: number; masses: StateMasses }
>();

/** Those whose state at the horizon is known stand in for those censored before it (Uno et al. 2007). */
export const ipwEstimator: Estimator = (scored) => (horizon) => {
  const { weights, commonBuffers = scored.buffers } = scored;
  const censoring = scored.censoring(horizon);
  const buffers = censoring.byScore ? scored.buffers : commonBuffers;
  const held = contents.get(buffers);
  if (held?.censoring === censoring && held.weights === weights && held.horizon === horizon) return held.masses;
  const masses = massesAt(scored, censoring, horizon, buffers);
  contents.set(buffers, { censoring, weights, horizon, masses });
  return masses;
};

/** A mass is the subject's weight times the inverse of G. Static controls take G further, to their own time. */
export const pullBackIpw: MassPullBack = ({ basis: { scored, estimation }, horizon }, { viaMasses }, stages) => {
  const through = estimation.controlsAfter ?? horizon;
  stages.weights(viaMasses);
  return stages.censoring(scored.censoring(through), viaMasses, through);
};

function massesAt(scored: ScoredCohort, censoring: Censoring, horizon: number, buffers: Buffers): StateMasses {
  const { cohort } = scored;
  const { size, status } = cohort;
  const split = firstBeyond(cohort, horizon);
  const eventFree = censoringWeightsAt(scored, censoring, horizon, buffers.get("ipw eventFree", size));
  const cases = buffers.get("ipw cases", size).fill(0, split);
  const competing = cohort.hasCompeting ? buffers.get("ipw competing", size).fill(0, split) : undefined;
  if (competing) for (let i = 0; i < split; i++) competing[i] = eventFree[i] * +(status[i] > CAUSE);
  for (let i = 0; i < split; i++) {
    cases[i] = eventFree[i] * +(status[i] === CAUSE);
    eventFree[i] *= +(status[i] === CENSORED);
  }
  return { cases, competing, eventFree };
}

export function aboutIpw(): About {
  const sentence = "Each subject whose outcome was known was weighted by the inverse of its chance of being observed.";
  return { label: "inverse probability of censoring weights", sentence, citations: [UNO_2007] };
}
