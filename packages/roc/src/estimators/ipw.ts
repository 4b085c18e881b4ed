import { CAUSE, firstBeyond } from "@tdroc/core";
import { censoringWeightsAt } from "@tdroc/survival";
import type { Estimator } from "../masses.js";

/** Those whose state at the horizon is known stand in for those censored before it (Uno et al. 2007). */
export const ipwEstimator: Estimator = (scored) => {
  const { cohort, buffers } = scored;
  const { size, status } = cohort;
  const cases = buffers.get("ipw cases", size).fill(0);
  const competing = cohort.hasCompeting ? buffers.get("ipw competing", size).fill(0) : undefined;
  const eventFree = buffers.get("ipw eventFree", size);
  let filled = 0;
  return (horizon) => {
    const split = firstBeyond(cohort, horizon);
    censoringWeightsAt(scored, scored.censoring(), horizon, eventFree);
    // An event's mass is the same at every later horizon, so only the newly passed subjects change.
    for (let i = filled; i < split; i++) cases[i] = eventFree[i] * +(status[i] === CAUSE);
    if (competing) for (let i = filled; i < split; i++) competing[i] = eventFree[i] - cases[i];
    cases.fill(0, split, filled);
    competing?.fill(0, split, filled);
    eventFree.fill(0, 0, split);
    filled = split;
    return { cases, competing, eventFree };
  };
};
