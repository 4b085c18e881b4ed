import { CAUSE, combineColumns, type Buffers } from "@tdroc/core/internal";
import type { SteppedSample } from "./event-steps.js";

/** An estimate on the standardised scale. */
export interface TransformEstimate {
  /** β. */
  readonly coefficients: Float64Array;
  /** Λ at each step. */
  readonly baseline: Float64Array;
  /** The first subject at risk at each step, and then the size of the cohort. */
  readonly firsts: Int32Array;
}

/** The parameters of the likelihood at β = 0, where each step of the Nelson–Aalen curve multiplies 1 + rΛ by 1 + r·step. */
export function coldStart({ columns, weights, steps: { events, firsts } }: SteppedSample, r: number): Float64Array {
  const parameters = new Float64Array(columns.length + events.length);
  const logJumps = parameters.subarray(columns.length);
  for (let k = events.length - 1, atRisk = 0; k >= 0; k--) {
    for (let i = firsts[k]; i < firsts[k + 1]; i++) atRisk += weights[i];
    logJumps[k] = events[k] / atRisk;
  }
  for (let k = 0, before = 0; k < events.length; k++) {
    const hazard = logJumps[k];
    logJumps[k] = before + Math.log(hazard);
    before += Math.log1p(r * hazard);
  }
  return parameters;
}

/** The parameters at an earlier β. Jumps follow the weights of their events, so one EM step renews them all. */
export function warmStart(
  sample: SteppedSample,
  r: number,
  earlier: TransformEstimate,
  buffers: Buffers,
): Float64Array {
  const { columns, weights, cohort, steps } = sample;
  const { events, firsts } = steps;
  const scores = combineColumns(columns, earlier.coefficients, buffers.get("scores", cohort.size));
  const parameters = new Float64Array(columns.length + events.length);
  parameters.set(earlier.coefficients);
  let step = earlier.baseline.length - 1;
  for (let k = events.length - 1, atRisk = 0; k >= 0; k--) {
    for (let i = firsts[k + 1] - 1; i >= firsts[k]; i--) {
      if (weights[i] === 0) continue;
      while (step > 0 && earlier.firsts[step] > i) step--;
      const frailty = 1 + r * +(cohort.status[i] === CAUSE);
      atRisk += (weights[i] * frailty) / (Math.exp(-scores[i]) + r * earlier.baseline[step]);
    }
    parameters[columns.length + k] = Math.log(events[k] / atRisk);
  }
  return parameters;
}
