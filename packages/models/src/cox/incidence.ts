import { countThrough } from "@tdroc/core";
import type { Baseline } from "../baseline.js";

/**
 * Each subject's probability of the first of several causes by `horizon`, given every cause's cumulative baseline
 * hazard and the subject's ratio to it. At each event time, the fall in survival is shared in proportion to the hazards.
 */
export function cumulativeIncidence(
  baselines: readonly Baseline[],
  ratios: readonly Float64Array[],
  horizon: number,
): Float64Array {
  const steps = jointSteps(baselines, horizon);
  const causes = baselines.length;
  return ratios[0].map((ratio, i) => {
    let risk = 0;
    let survival = 1;
    for (let at = 0; at < steps.length; at += causes) {
      const own = ratio * steps[at];
      let hazard = own;
      for (let c = 1; c < causes; c++) hazard += ratios[c][i] * steps[at + c];
      const fall = -survival * Math.expm1(-hazard);
      if (own > 0) risk += (fall * own) / hazard;
      survival -= fall;
    }
    return Math.min(risk, 1);
  });
}

/** The step of every cause at each event time through `horizon`, one time after another. */
function jointSteps(baselines: readonly Baseline[], horizon: number): Float64Array {
  const counts = baselines.map(({ times }) => countThrough(times, horizon));
  const next = baselines.map(() => 0);
  const steps: number[] = [];
  for (;;) {
    let time = Infinity;
    baselines.forEach(({ times }, c) => (time = next[c] < counts[c] ? Math.min(time, times[next[c]]) : time));
    if (time === Infinity) return Float64Array.from(steps);
    baselines.forEach(({ times, values }, c) => {
      const k = next[c];
      steps.push(times[k] === time ? values[next[c]++] - (k > 0 ? values[k - 1] : 0) : 0);
    });
  }
}
