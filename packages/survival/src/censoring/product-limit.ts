import { Buffers, CENSORED, countThrough, lazy, sum, type WeightedCohort } from "@tdroc/core/internal";
import { populationOf } from "../population.js";
import { controlsAt, countBefore, riskSets, type RiskSets } from "../risk-sets.js";
import { atLastHorizon, type Censoring } from "./censoring.js";

/** A curve G that all its subjects share. */
export type SharedCensoring = Censoring & Required<Pick<Censoring, "at" | "ofControls" | "pullBack">>;

/**
 * G by the reverse Kaplan–Meier estimator, which assumes that censoring and entry are unrelated to anything else.
 *
 * It is G(s−) = R(s)/{P·S(s−)}: the weight at risk, over that of the population P still free of events. In this form it
 * holds under delayed entry too (Geskus 2011), and the masses add up to the Aalen–Johansen estimate. Where nobody is
 * left as a control, those who were censored last stand in.
 * @param unit The weight of a typical subject, which only delayed entry needs. Default: the mean.
 */
export function kaplanMeierCensoring(
  subjects: WeightedCohort,
  buffers = new Buffers(),
  unit?: number,
): SharedCensoring {
  const { cohort, weights } = subjects;
  const { times, starts, status, size, entry } = cohort;
  const sets = riskSets(subjects, buffers);
  const { atRisk, spared } = sets;
  const population = entry && populationOf(subjects, sets, unit ?? meanWeight(weights), buffers);
  const whole = population ? sum(population.weights) : atRisk[0];
  const beforeExit = chancesBeforeExit(starts, sets, whole, buffers.get("beforeExit", size));

  /** The last of the first `count` times at which anybody is at risk, or −1. */
  const lastOccupied = (count: number) => {
    while (count > 0 && atRisk[count - 1] === 0) count--;
    return count - 1;
  };
  /** G for subjects of that weight, who are all that is seen of those free of events after the first `count` times. */
  const chanceOf = (weight: number, count: number) => {
    const k = lastOccupied(count);
    return k < 0 ? weight / whole : beforeExit[starts[k]] * (weight === spared[k] ? 1 : weight / spared[k]);
  };
  const controlsOf = (horizon: number) => {
    const { first, includes } = controlsAt(cohort, horizon);
    const [before, through] = [countBefore(times, horizon), countThrough(times, horizon)];
    let weight = before < through ? spared[before] : entry ? 0 : (atRisk[through] ?? 0);
    if (entry && before === through) for (let i = first; i < size; i++) weight += weights[i] * +includes(i);
    return { first, includes, through, weight, chance: chanceOf(weight, through) };
  };
  const controls = atLastHorizon((horizon) => {
    const seen = controlsOf(horizon);
    const last = seen.weight > 0 ? -1 : lastOccupied(seen.through);
    return last < 0 ? seen : controlsOf(times[last]);
  });
  const inverseAt = atLastHorizon((horizon) => {
    const { first, includes, through, weight, chance } = controls(horizon);
    const inverse = buffers.get("inverse", size);
    const [split, ofControl] = [starts[through], weight > 0 ? 1 / chance : 0];
    for (let i = 0; i < split; i++) inverse[i] = +(status[i] !== CENSORED) / beforeExit[i];
    inverse.fill(entry ? 0 : ofControl, split);
    for (let i = first; i < (entry ? size : split); i++) if (includes(i)) inverse[i] = ofControl;
    return inverse;
  });
  const byPopulation = lazy(() => {
    const slopes = new Float64Array(size);
    population?.pullBack(population.weights, slopes);
    return slopes;
  });

  /*
   * An event at step k has the factor P·Π(spared/atRisk)/atRisk[k], with the product over the earlier steps, and a
   * control has P·Π(spared/atRisk)/(the controls' weight). So step k is in the masses of all who are still to come.
   */
  const pullBack: SharedCensoring["pullBack"] = (viaMasses, horizon, into) => {
    const { first, includes, through, weight } = controls(horizon);
    const total = sum(viaMasses);
    const drift = entry && buffers.get("drift", times.length);
    let toCome = total;
    let passed = entry ? 0 : total / whole;
    for (let k = 0; k < through; k++) {
      if (drift) drift[k] = passed;
      if (atRisk[k] > 0) passed -= toCome / atRisk[k];
      for (let i = starts[k]; i < starts[k + 1]; i++) toCome -= viaMasses[i] * +(status[i] !== CENSORED);
      const ofSpared = spared[k] > 0 ? toCome / spared[k] : 0;
      for (let i = starts[k]; i < starts[k + 1]; i++) into[i] += passed + ofSpared * +(status[i] === CENSORED);
      passed += ofSpared;
    }
    const ofControl = weight > 0 ? toCome / weight : 0;
    const [split, ofLater] = [starts[through], entry ? passed : passed - ofControl];
    for (let i = split; i < size; i++) into[i] += ofLater;
    for (let i = first; i < (entry ? size : split); i++) if (includes(i)) into[i] -= ofControl;
    if (!drift) return;
    drift.fill(passed, through);
    const slopes = byPopulation();
    for (let i = 0; i < size; i++) into[i] += (slopes[i] * total) / whole - drift[entry.firstAtRisk[i]];
  };

  return {
    source: subjects,
    beforeExit,
    inverseAt,
    pullBack,
    at(horizon) {
      const through = countThrough(times, horizon);
      return chanceOf(atRisk[through] ?? 0, through);
    },
    ofControls: (horizon) => controls(horizon).chance,
  };
}

/** From one time to the next, G changes by the weight at risk over the weight that was spared. */
function chancesBeforeExit(starts: Int32Array, { atRisk, spared }: RiskSets, whole: number, into: Float64Array) {
  for (let k = 0, chance = 1, before = whole; k < atRisk.length; k++) {
    if (atRisk[k] > 0) {
      chance *= atRisk[k] / before;
      before = spared[k];
    }
    for (let i = starts[k]; i < starts[k + 1]; i++) into[i] = chance;
  }
  return into;
}

function meanWeight(weights: Float64Array): number {
  let present = 0;
  for (let i = 0; i < weights.length; i++) present += +(weights[i] > 0);
  return present > 0 ? sum(weights) / present : 1;
}
