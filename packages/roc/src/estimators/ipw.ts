import { CAUSE, firstBeyond, type Buffers } from "@tdroc/core/internal";
import { censoringWeightsAt, type Censoring } from "@tdroc/survival";
import type { Estimator, ScoredCohort, StateMasses } from "../masses.js";

/** What each set of work arrays holds. No score affects these masses, so the next score finds them ready. */
const contents = new WeakMap<
  Buffers,
  { censoring: Censoring; weights: Float64Array; horizon: number; masses: StateMasses }
>();

/** Those whose state at the horizon is known stand in for those censored before it (Uno et al. 2007). */
export const ipwEstimator: Estimator = (scored) => (horizon) => {
  const { weights, commonBuffers: buffers = scored.buffers } = scored;
  const censoring = scored.censoring();
  const held = contents.get(buffers);
  if (held?.censoring === censoring && held.weights === weights && held.horizon === horizon) return held.masses;
  const masses = massesAt(scored, horizon, buffers);
  contents.set(buffers, { censoring, weights, horizon, masses });
  return masses;
};

function massesAt(scored: ScoredCohort, horizon: number, buffers: Buffers): StateMasses {
  const { cohort } = scored;
  const { size, status } = cohort;
  const split = firstBeyond(cohort, horizon);
  const eventFree = censoringWeightsAt(scored, scored.censoring(), horizon, buffers.get("ipw eventFree", size));
  const cases = buffers.get("ipw cases", size).fill(0, split);
  const competing = cohort.hasCompeting ? buffers.get("ipw competing", size).fill(0, split) : undefined;
  for (let i = 0; i < split; i++) cases[i] = eventFree[i] * +(status[i] === CAUSE);
  if (competing) for (let i = 0; i < split; i++) competing[i] = eventFree[i] - cases[i];
  return { cases, competing, eventFree: eventFree.fill(0, 0, split) };
}
