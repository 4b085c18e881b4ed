import { CAUSE, countAtMost, firstBeyond } from "@tdroc/core";
import type { ScoredCohort } from "../masses.js";

/**
 * The `ipw` AUC at all the ascending `horizons` from one pass up the scores, where masses take a pass for each. It needs
 * a censoring curve that all subjects share. A subject's *stage* is the first horizon that it does not outlast.
 */
export function ipwAreas(scored: ScoredCohort, horizons: readonly number[], competingAreControls: boolean) {
  const { cohort, weights } = scored;
  const { status } = cohort;
  const { order, starts, values } = scored.ranking();
  const { beforeExit, at } = scored.censoring();
  const count = horizons.length;
  const stages = new Uint16Array(cohort.size).fill(count);
  horizons.reduce((start, horizon, stage) => {
    const end = firstBeyond(cohort, horizon);
    stages.fill(stage, start, end);
    return end;
  }, 0);

  // The weight of each stage, and the mass of its competing events, among the scores passed so far.
  const passed = new Float64Array(count + 1);
  const competing = competingAreControls && cohort.hasCompeting ? new Float64Array(count + 1) : undefined;
  // The mass of each stage's cases, and at each horizon the pairs that cases win against either kind of control.
  const cases = new Float64Array(count);
  const overEventFree = new Float64Array(count);
  const overCompeting = new Float64Array(count);
  const lastSplit = firstBeyond(cohort, horizons[count - 1]);

  const pass = (i: number, share: number) => {
    const weight = share * weights[i];
    passed[stages[i]] += weight;
    if (competing && status[i] > CAUSE && weight > 0) competing[stages[i]] += weight / beforeExit[i];
  };
  const compare = (i: number) => {
    if (i >= lastSplit || status[i] !== CAUSE || weights[i] === 0) return;
    const stage = stages[i];
    const mass = weights[i] / beforeExit[i];
    cases[stage] += mass;
    for (let h = count - 1, later = 0; h >= stage; h--) overEventFree[h] += mass * (later += passed[h + 1]);
    for (let h = 0, earlier = 0; competing && h < count; h++) {
      earlier += competing[h];
      if (h >= stage) overCompeting[h] += mass * earlier;
    }
  };
  if (values.length === order.length) {
    for (let j = 0; j < order.length; j++) {
      compare(order[j]);
      pass(order[j], 1);
    }
  } else {
    for (let k = 0; k < values.length; k++) {
      // Half of a tied group is passed before its cases are compared, so that a tie counts one half.
      for (let j = starts[k]; j < starts[k + 1]; j++) pass(order[j], 0.5);
      for (let j = starts[k]; j < starts[k + 1]; j++) compare(order[j]);
      for (let j = starts[k]; j < starts[k + 1]; j++) pass(order[j], 0.5);
    }
  }

  for (let h = count - 1; h > 0; h--) passed[h] += passed[h + 1];
  for (let h = 1; h < count; h++) {
    cases[h] += cases[h - 1];
    if (competing) competing[h] += competing[h - 1];
  }
  return (horizon: number): number => {
    const h = countAtMost(horizons, horizon) - 1;
    const uncensored = at(horizon);
    const pairs = cases[h] * (passed[h + 1] + (competing?.[h] ?? 0) * uncensored);
    return Math.min((overEventFree[h] + overCompeting[h] * uncensored) / pairs, 1);
  };
}
