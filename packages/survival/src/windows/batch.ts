import type { Buffers } from "@tdroc/core/internal";
import { SharedSteps } from "./shared-steps.js";

/** The most windows that are estimated together. */
export const BATCH_SIZE = 1024;

/** How a hazard h lowers survival: by the factor 1 − h, or by exp(−h). */
export type StepRule = "kaplan-meier" | "nelson-aalen";

/**
 * The curves of several overlapping windows, built together from the last step back to the first. Weight that all of
 * them hold is passed as a number. The rest is in arrays with an entry for each window.
 */
export class Batch {
  /** The number of windows. */
  size = 0;
  /** The chance of no event in the steps taken so far. */
  readonly survival: Float64Array;
  /** The chance of the cause in those steps, kept only if events compete. */
  readonly incidence: Float64Array;
  /** Each window's own weight at risk. Call {@link settle} before changing it. */
  readonly atRisk: Float64Array;
  /** Each window's own weight of the cause in this step. */
  readonly cause: Float64Array;
  /** Each window's own weight of competing events in this step. */
  readonly competing: Float64Array;
  readonly #isProductLimit: boolean;
  readonly #hasCompeting: boolean;
  readonly #shared: SharedSteps;

  constructor(rule: StepRule, hasCompeting: boolean, buffers: Buffers) {
    this.survival = buffers.get("batchSurvival", BATCH_SIZE);
    this.incidence = buffers.get("batchIncidence", BATCH_SIZE);
    this.atRisk = buffers.get("batchAtRisk", BATCH_SIZE);
    this.cause = buffers.get("batchCause", BATCH_SIZE);
    this.competing = buffers.get("batchCompeting", BATCH_SIZE);
    this.#isProductLimit = rule === "kaplan-meier";
    this.#hasCompeting = hasCompeting;
    this.#shared = new SharedSteps(BATCH_SIZE, hasCompeting, buffers);
  }

  /** Starts on `size` windows. Their weights at risk are left for the caller to set. */
  reset(size: number): void {
    this.size = size;
    for (let b = 0; b < size; b++) {
      this.survival[b] = 1;
      this.incidence[b] = this.cause[b] = this.competing[b] = 0;
    }
  }

  /** Takes a step whose events are in every window. It may be put off until {@link settle}. */
  sharedStep(sharedAtRisk: number, sharedEvents: number, sharedCause: number): void {
    if (!this.#isProductLimit) this.step(sharedAtRisk, sharedEvents, sharedCause);
    else if (this.#shared.add(sharedAtRisk, sharedEvents, sharedCause)) this.settle();
  }

  /** Takes a step in which the windows have events of their own too, and clears those. */
  step(sharedAtRisk: number, sharedEvents: number, sharedCause: number): void {
    const { size, survival, incidence, atRisk, cause, competing } = this;
    const isProductLimit = this.#isProductLimit;
    const hasCompeting = this.#hasCompeting;
    for (let b = 0; b < size; b++) {
      const events = sharedEvents + cause[b] + competing[b];
      if (events === 0) continue;
      const leaving = leavingShare(events, sharedAtRisk + atRisk[b], isProductLimit);
      survival[b] *= 1 - leaving;
      if (hasCompeting) incidence[b] += leaving * ((sharedCause + cause[b]) / events - incidence[b]);
      cause[b] = competing[b] = 0;
    }
  }

  /** Takes the steps that were put off. */
  settle(): void {
    if (this.#shared.count > 0) this.#shared.applyTo(this);
  }

  /** Writes the chances so far to the given arrays, from index `start` on, and starts on an earlier period. */
  closePeriod(toSurvival: Float64Array, toIncidence: Float64Array, start: number): void {
    const { size, survival, incidence } = this;
    this.settle();
    for (let b = 0; b < size; b++) {
      toSurvival[start + b] = survival[b] > 0 ? survival[b] : 0;
      toIncidence[start + b] = incidence[b];
      survival[b] = 1;
      incidence[b] = 0;
    }
  }
}

/** The share by which a step lowers survival. */
export function leavingShare(events: number, atRisk: number, isProductLimit: boolean): number {
  const hazard = atRisk > events ? events / atRisk : 1;
  return isProductLimit ? hazard : oneMinusExp(hazard);
}

/** 1 − exp(−x). For the small x of a large risk set, its series is exact to rounding and several times faster. */
function oneMinusExp(x: number): number {
  if (x > 1 / 32) return 1 - Math.exp(-x);
  return x * (1 - x * (1 / 2 - x * (1 / 6 - x * (1 / 24 - x * (1 / 120 - x * (1 / 720 - x * (1 / 5040)))))));
}
