import type { Buffers } from "@tdroc/core/internal";
import type { SteppedSample } from "./event-steps.js";
import { SPREAD, type ScoreGrid } from "./score-grid.js";

/** Halley's method cubes the error, so after a step of this relative size none is left. */
const LAST_STEP = 1e-3;
const MOST_STEPS = 1000;

/** Solves for each step of Λ in turn, so that the risk set expects as many events as it has. Needs r > 0. */
export function solveBaseline(sample: SteppedSample, r: number, grid: ScoreGrid, buffers: Buffers): Float64Array {
  const { events, firsts } = sample.steps;
  const { inverseRisks, nodes, shares } = grid;
  const masses = buffers.get("masses", inverseRisks.length).fill(0);
  const rates = buffers.get("rates", masses.length);
  // Subjects leave by restoring what they overwrote on joining. Subtraction would swamp the last, small risk sets.
  const overwritten = buffers.get("overwritten", shares.length);
  for (let i = nodes.length - 1; i >= firsts[0]; i--) {
    for (let m = 0; m < SPREAD; m++) {
      overwritten[i * SPREAD + m] = masses[nodes[i] + m];
      masses[nodes[i] + m] += shares[i * SPREAD + m];
    }
  }

  const baseline = buffers.get("baseline", events.length);
  for (let k = 0, level = 0; k < events.length; k++) {
    for (let m = 0; m < rates.length; m++) rates[m] = r / (inverseRisks[m] + r * level);
    baseline[k] = level += solveJump(masses, rates, r * events[k]);
    for (let i = firsts[k]; i < firsts[k + 1]; i++) {
      for (let m = 0; m < SPREAD; m++) masses[nodes[i] + m] = overwritten[i * SPREAD + m];
    }
  }
  return baseline;
}

/** The root of Σ mass·log(1 + rate·jump) = `target`. */
function solveJump(masses: Float64Array, rates: Float64Array, target: number): number {
  let jump = 0;
  for (let count = 0; count < MOST_STEPS; count++) {
    let shortfall = target;
    let slope = 0;
    let bend = 0;
    for (let m = 0; m < masses.length; m++) {
      const mass = masses[m];
      if (mass === 0) continue;
      let rate = rates[m];
      if (count > 0) {
        shortfall -= mass * Math.log1p(rate * jump);
        rate /= 1 + rate * jump;
      }
      slope += mass * rate;
      bend += mass * rate * rate;
    }
    const newtonStep = shortfall / slope;
    const correction = (newtonStep * bend) / (2 * slope);
    // Far from the root Halley's correction can overshoot, whereas Newton's step climbs a concave function safely.
    const step = Math.abs(correction) < 0.25 ? newtonStep / (1 - correction) : newtonStep;
    jump += step;
    if (!(Math.abs(step) > LAST_STEP * jump)) return jump;
  }
  return NaN;
}
