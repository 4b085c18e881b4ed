import { CAUSE, CENSORED } from "@tdroc/core/internal";
import { Fenwick } from "../fenwick.js";
import type { ScoredCohort } from "../masses.js";

/**
 * For each distinct time, the weight S(s−)·h(s)·S(s) of Heagerty and Zheng (2005), and that weight times the
 * model-based incident/dynamic AUC. The double sum of the AUC is updated as each subject joins or leaves the risk set.
 */
export function incidentAreas(scored: ScoredCohort, ranks: Int32Array) {
  const { cohort, weights: caseWeights } = scored;
  const { times, starts, status, entry } = cohort;
  const hazards = scored.relativeHazard();
  const rankCount = scored.ranking().values.length;
  const cases = new Fenwick(rankCount);
  const controls = new Fenwick(rankCount);
  let concordant = 0;
  let controlCount = 0;
  const addCase = (i: number, sign: number) => {
    const mass = sign * caseWeights[i] * hazards[i];
    concordant += mass * controls.beatenBy(ranks[i]);
    cases.add(ranks[i], mass);
  };
  const addControl = (i: number, sign: number) => {
    concordant += sign * caseWeights[i] * (cases.total - cases.beatenBy(ranks[i]));
    controls.add(ranks[i], sign * caseWeights[i]);
    if (caseWeights[i] > 0) controlCount += sign;
  };

  const weightedAreas = new Float64Array(times.length);
  const weights = new Float64Array(times.length);
  const surviving = new Float64Array(times.length).fill(1);
  for (let k = times.length - 1, late = cohort.size - 1; k >= 0; k--) {
    let failing = 0;
    let ofCause = 0;
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      addCase(i, 1);
      if (status[i] === CENSORED) addControl(i, 1);
      else failing += caseWeights[i];
      if (status[i] === CAUSE) ofCause += caseWeights[i];
    }
    if (failing > 0) surviving[k] = controlCount > 0 ? controls.total / (controls.total + failing) : 0;
    if (ofCause > 0 && controlCount > 0) {
      weights[k] = ofCause / (controls.total + failing);
      weightedAreas[k] = concordant / (cases.total * controls.total);
    }
    for (let i = starts[k]; i < starts[k + 1]; i++) if (status[i] !== CENSORED) addControl(i, 1);
    for (; entry && late >= 0 && entry.firstAtRisk[entry.order[late]] === k; late--) {
      addCase(entry.order[late], -1);
      addControl(entry.order[late], -1);
    }
  }
  for (let k = 0, survival = 1; k < times.length; survival *= surviving[k++]) {
    weights[k] *= survival * survival * surviving[k];
    weightedAreas[k] *= weights[k];
  }
  return { weightedAreas, weights };
}
