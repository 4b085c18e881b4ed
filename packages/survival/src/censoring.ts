import { Buffers, CENSORED, countThrough, firstBeyond, gather, type WeightedCohort } from "@tdroc/core/internal";

/** G, each subject's chance of being still uncensored. Events come before censorings at a tied time. */
export interface Censoring {
  /** G just before each subject's own exit, in the cohort's order. */
  readonly beforeExit: Float64Array;
  /** G at `horizon`. Where `relativeHazard` is given, subject i has this to the power `relativeHazard[i]`. */
  readonly at: (horizon: number) => number;
  /** Each subject's relative hazard of censoring, if G comes from a Cox model. */
  readonly relativeHazard?: Float64Array;
}

/** G by the reverse Kaplan–Meier estimator, which assumes that censoring is unrelated to anything else. */
export function kaplanMeierCensoring({ cohort, weights }: WeightedCohort, buffers = new Buffers()): Censoring {
  const { time, status, size } = cohort;
  const beforeExit = buffers.get("beforeExit", size);
  // The backward pass leaves each time's factor at its last subject, where the forward pass picks it up.
  for (let i = size - 1, later = 0; i >= 0; i--) {
    const last = i;
    let leaving = weights[i];
    let censored = leaving * +(status[i] === CENSORED);
    while (i > 0 && time[i - 1] === time[last]) {
      beforeExit[--i] = 1;
      leaving += weights[i];
      censored += weights[i] * +(status[i] === CENSORED);
    }
    beforeExit[last] = later + censored > 0 ? later / (later + censored) : 1;
    later += leaving;
  }
  let running = 1;
  for (let i = 0; i < size; i++) {
    const factor = beforeExit[i];
    beforeExit[i] = running;
    running *= factor;
  }
  const atEnd = running;
  return { beforeExit, at: (horizon) => beforeExit[firstBeyond(cohort, horizon)] ?? atEnd };
}

/** G from a Cox model for censoring, with Breslow's baseline, given each subject's fitted relative hazard. */
export function coxCensoring({ cohort, weights }: WeightedCohort, relativeHazard: Float64Array): Censoring {
  const { times, starts, status } = cohort;
  const hazard = new Float64Array(times.length + 1);
  let later = 0;
  for (let k = times.length - 1; k >= 0; k--) {
    let censored = 0;
    let failing = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] === CENSORED) {
        censored += weights[i];
        later += weights[i] * relativeHazard[i];
      } else failing += weights[i] * relativeHazard[i];
    }
    if (censored > 0) hazard[k + 1] = censored / later;
    later += failing;
  }
  const beforeExit = new Float64Array(cohort.size);
  for (let k = 0; k < times.length; k++) {
    for (let i = starts[k]; i < starts[k + 1]; i++) beforeExit[i] = Math.exp(-hazard[k] * relativeHazard[i]);
    hazard[k + 1] += hazard[k];
  }
  return { beforeExit, relativeHazard, at: (horizon) => Math.exp(-hazard[countThrough(times, horizon)]) };
}

/** The same G, for the subjects at `positions`: a fold or a sample uses the curve of its whole cohort. */
export function subsetCensoring({ beforeExit, at, relativeHazard }: Censoring, positions: Int32Array): Censoring {
  return {
    beforeExit: gather(beforeExit, positions),
    at,
    relativeHazard: relativeHazard && gather(relativeHazard, positions),
  };
}

/**
 * Writes each subject's inverse probability of censoring weight at `horizon` to `into`: w/G(X−) after an event of any
 * cause by then, w/G(horizon) if followed beyond it, and 0 if censored by then.
 */
export function censoringWeightsAt(
  { cohort, weights }: WeightedCohort,
  censoring: Censoring,
  horizon: number,
  into: Float64Array = new Float64Array(cohort.size),
): Float64Array {
  const { beforeExit, relativeHazard } = censoring;
  const { status, size } = cohort;
  const split = firstBeyond(cohort, horizon);
  for (let i = 0; i < split; i++) {
    into[i] = weights[i] > 0 ? (weights[i] * +(status[i] !== CENSORED)) / beforeExit[i] : 0;
  }
  const uncensored = censoring.at(horizon);
  const inverse = uncensored > 0 ? 1 / uncensored : 0;
  if (relativeHazard) for (let i = split; i < size; i++) into[i] = weights[i] * inverse ** relativeHazard[i];
  else for (let i = split; i < size; i++) into[i] = weights[i] * inverse;
  return into;
}
