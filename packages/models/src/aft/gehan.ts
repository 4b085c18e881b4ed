import { dotColumns, sum } from "@tdroc/core/internal";
import { bfgs } from "../bfgs.js";
import { lossNear } from "./near-pairs.js";
import { SortedResiduals } from "./residuals.js";
import type { AftSample } from "./sample.js";

/** The search first gets close, and then finishes on a cheaper form of the loss. */
const [ROUGH_TOLERANCE, TOLERANCE] = [1e-6, 1e-13];
/** BFGS can stall if it starts on a kink, and an earlier solution lies on several, so the start is moved off them. */
const NUDGE = 1e-3;

/** Minimises Gehan's loss, Σ wᵢ·wⱼ·δᵢ·max(eⱼ − eᵢ, 0) over all pairs of residuals (Jin, Lin, Wei and Ying 2003). */
export function gehan(sample: AftSample, start: Float64Array): Float64Array {
  const { names, columns, weights, eventWeights } = sample;
  const residuals = new SortedResiduals(sample);
  const slopes = new Float64Array(weights.length);
  const total = sum(weights);

  // In a given order the loss is linear in the residuals, so one pass finds it and its slopes.
  function loss(coefficients: Float64Array, gradient: Float64Array): number {
    residuals.update(coefficients);
    const { sorted, order } = residuals;
    let value = 0;
    for (let k = 0, eventsBelow = 0, above = total; k < order.length; k++) {
      const i = order[k];
      above -= weights[i];
      const slope = eventWeights[i] * above - weights[i] * eventsBelow;
      eventsBelow += eventWeights[i];
      value -= slope * sorted[k];
      slopes[i] = slope;
    }
    dotColumns(columns, slopes, gradient);
    return value;
  }

  const point = start.map((value, j) => value + NUDGE * Math.sin(j + 1));
  const rough = bfgs({ terms: names, objective: loss, tolerance: ROUGH_TOLERANCE }, { point });
  const objective = lossNear(rough.point, loss, sample, residuals);
  return bfgs({ terms: names, objective, tolerance: TOLERANCE }, rough).point;
}
