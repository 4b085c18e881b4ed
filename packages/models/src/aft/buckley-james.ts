import type { Warning } from "@tdroc/core";
import { SortedResiduals } from "./residuals.js";
import { leastSquares, type AftSample } from "./sample.js";

const TOLERANCE = 1e-10;
const LONGEST_CYCLE = 100;
const MOST_STEPS = 1000;
/** Residuals this close differ by rounding alone. */
const TIE = 1e-12;

const UNSETTLED: Warning = {
  code: "buckley-james-unsettled",
  message:
    `The Buckley–James iterations neither converged nor cycled in ${MOST_STEPS} steps, so the estimate is the mean of ` +
    `the last ${LONGEST_CYCLE}. Compare it with that of --solver gehan.`,
};

/**
 * Imputes censored log times and refits least squares (Buckley and James 1979), and averages the cycle that results.
 * It never starts from an earlier fit, which saves few steps and can lead to another cycle.
 */
export function buckleyJames(sample: AftSample): { estimate: Float64Array; warnings: Warning[] } {
  const regress = leastSquares(sample);
  const residuals = new SortedResiduals(sample);
  const response = sample.logTime.slice();
  const iterates = [regress(sample.logTime)];
  for (let step = 0; step < MOST_STEPS; step++) {
    residuals.update(iterates[step]);
    iterates.push(regress(impute(sample, residuals, response)));
    const cycle = cycleLength(iterates);
    if (cycle > 0) return { estimate: meanOf(iterates.slice(-cycle)), warnings: [] };
  }
  return { estimate: meanOf(iterates.slice(-LONGEST_CYCLE)), warnings: [UNSETTLED] };
}

/** Gives each censored subject the mean of the residuals' Kaplan–Meier curve above its own, from the top down. */
function impute(sample: AftSample, { sorted, order, fitted }: SortedResiduals, response: Float64Array): Float64Array {
  const { logTime, weights, eventWeights } = sample;
  let atRisk = 0;
  let meanAbove = 0;
  for (let k = order.length - 1; k >= 0;) {
    const residual = sorted[k];
    // The largest residual counts as an event.
    if (atRisk === 0) meanAbove = residual;
    let events = 0;
    do {
      const i = order[k];
      response[i] = eventWeights[i] > 0 ? logTime[i] : fitted[i] + meanAbove;
      atRisk += weights[i];
      events += eventWeights[i];
    } while (--k >= 0 && residual - sorted[k] <= TIE);
    if (events > 0) meanAbove += (events / atRisk) * (residual - meanAbove);
  }
  return response;
}

/** How many steps back the last iterate was met before, or 0 if it was not. */
function cycleLength(iterates: readonly Float64Array[]): number {
  const last = iterates[iterates.length - 1];
  for (let cycle = 1; cycle <= LONGEST_CYCLE && cycle < iterates.length; cycle++) {
    const earlier = iterates[iterates.length - 1 - cycle];
    let j = 0;
    while (j < last.length && Math.abs(last[j] - earlier[j]) <= TOLERANCE) j++;
    if (j === last.length) return cycle;
  }
  return 0;
}

function meanOf(iterates: readonly Float64Array[]): Float64Array {
  return iterates[0].map((_, j) => iterates.reduce((total, iterate) => total + iterate[j], 0) / iterates.length);
}
