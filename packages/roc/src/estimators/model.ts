import type { Estimator } from "../masses.js";

/** Trusts the predicted risks: each subject is a case to the extent of its own risk. */
export function modelEstimator(separatesCompeting: boolean): Estimator {
  return (scored) => (horizon) => {
    const { cohort, weights, buffers } = scored;
    const risk = scored.risk(horizon);
    const cases = buffers.get("model cases", cohort.size);
    const others = buffers.get("model others", cohort.size);
    for (let i = 0; i < cases.length; i++) {
      cases[i] = weights[i] * risk[i];
      others[i] = weights[i] - cases[i];
    }
    if (!separatesCompeting || !cohort.hasCompeting) return { cases, eventFree: others };

    const free = scored.eventFree(horizon);
    const eventFree = buffers.get("model eventFree", cohort.size);
    for (let i = 0; i < cases.length; i++) {
      eventFree[i] = weights[i] * free[i];
      others[i] -= eventFree[i];
    }
    return { cases, competing: others, eventFree };
  };
}
