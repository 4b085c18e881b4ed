import { CAUSE, firstBeyond } from "@tdroc/core";
import { censoringWeightsAt } from "@tdroc/survival";
import type { Estimator } from "../masses.js";

/** Those whose state at the horizon is known stand in for those censored before it (Uno et al. 2007). */
export const ipwEstimator: Estimator = (scored) => (horizon) => {
  const { cohort, commonBuffers: buffers = scored.buffers } = scored;
  const { size, status } = cohort;
  const split = firstBeyond(cohort, horizon);
  const eventFree = censoringWeightsAt(scored, scored.censoring(), horizon, buffers.get("ipw eventFree", size));
  const cases = buffers.get("ipw cases", size).fill(0, split);
  const competing = cohort.hasCompeting ? buffers.get("ipw competing", size).fill(0, split) : undefined;
  for (let i = 0; i < split; i++) cases[i] = eventFree[i] * +(status[i] === CAUSE);
  if (competing) for (let i = 0; i < split; i++) competing[i] = eventFree[i] - cases[i];
  return { cases, competing, eventFree: eventFree.fill(0, 0, split) };
};
