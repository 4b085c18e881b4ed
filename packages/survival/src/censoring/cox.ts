import { CENSORED, type WeightedCohort } from "@tdroc/core/internal";
import { controlsAt, countBefore } from "../risk-sets.js";
import { atLastHorizon, type Censoring } from "./censoring.js";

/** Adds to `into` an estimate's derivative by each weight, given that by the log of each fitted relative hazard. */
export type HazardPullBack = (byLogHazard: Float64Array, into: Float64Array) => void;

/**
 * G from a Cox model for censoring, with Breslow's baseline, given each subject's fitted relative hazard. It has a
 * derivative if `pullBackFit` carries one through the fit.
 */
export function coxCensoring(
  source: WeightedCohort,
  relativeHazard: Float64Array,
  pullBackFit?: HazardPullBack,
): Censoring {
  const { cohort, weights } = source;
  const { times, starts, status, size } = cohort;
  // `baseline[k]` covers the first k times, and `exposure[k]` sums the hazards that could be censored at time k.
  const baseline = new Float64Array(times.length + 1);
  const exposure = new Float64Array(times.length);
  for (let k = times.length - 1, later = 0; k >= 0; k--) {
    let censored = 0;
    let failing = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] === CENSORED) {
        censored += weights[i];
        later += weights[i] * relativeHazard[i];
      } else failing += weights[i] * relativeHazard[i];
    }
    if (censored > 0) baseline[k + 1] = censored / later;
    exposure[k] = later;
    later += failing;
  }
  const beforeExit = new Float64Array(size);
  for (let k = 0; k < times.length; k++) {
    for (let i = starts[k]; i < starts[k + 1]; i++) beforeExit[i] = Math.exp(-baseline[k] * relativeHazard[i]);
    baseline[k + 1] += baseline[k];
  }

  const inverse = new Float64Array(size);
  const inverseAt = atLastHorizon((horizon) => {
    const { first } = controlsAt(cohort, horizon);
    const reached = baseline[countBefore(times, horizon)];
    for (let i = 0; i < first; i++) inverse[i] = status[i] === CENSORED ? 0 : 1 / beforeExit[i];
    for (let i = first; i < size; i++) inverse[i] = Math.exp(reached * relativeHazard[i]);
    for (let i = 0; i < size; i++) if (weights[i] === 0 && inverse[i] === Infinity) inverse[i] = 0;
    return inverse;
  });

  // The log of an inverse is the subject's hazard times the sum of censored/exposure over the earlier times.
  const pullBack = (viaMasses: Float64Array, horizon: number, into: Float64Array) => {
    const steps = countBefore(times, horizon);
    const byLogHazard = new Float64Array(size);
    let toCome = 0;
    for (let i = 0; i < size; i++) toCome += viaMasses[i] * relativeHazard[i];
    let passed = 0;
    const settle = (i: number, k: number, drift: number) => {
      into[i] -= relativeHazard[i] * drift;
      byLogHazard[i] = relativeHazard[i] * (viaMasses[i] * baseline[k] - weights[i] * drift);
    };
    for (let k = 0; k < steps; k++) {
      for (let i = starts[k]; i < starts[k + 1]; i++) toCome -= viaMasses[i] * relativeHazard[i];
      const ownCensoring = exposure[k] > 0 ? toCome / exposure[k] : 0;
      const step = ownCensoring * (baseline[k + 1] - baseline[k]);
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        if (status[i] === CENSORED) into[i] += ownCensoring;
        settle(i, k, status[i] === CENSORED ? passed + step : passed);
      }
      passed += step;
    }
    for (let i = starts[steps]; i < size; i++) settle(i, steps, passed);
    pullBackFit?.(byLogHazard, into);
  };
  return { source, beforeExit, inverseAt, pullBack: pullBackFit && pullBack };
}
