import { gather, positionsWhere, type Cohort } from "@tdroc/core/internal";
import type { Design } from "./design.js";

/**
 * A design for rows that are made from its subjects, such as those still at risk at a landmark, or the periods of their
 * follow-up. `subjects` has, for each row of `cohort`, a position in the design's own cohort. A row weighs what its
 * subject does, and the variance stays that of the sample as it was drawn.
 */
export function carryOver(design: Design, cohort: Cohort, subjects: Int32Array): Design {
  const { twoPhase, strata } = design;
  const { kind, groups, groupCount, represents, placeOf } = twoPhase;
  const placeInSample = new Int32Array(twoPhase.cohort.size).fill(-1);
  twoPhase.sampled.forEach((position, j) => (placeInSample[position] = j));
  const sampled = positionsWhere(cohort.size, (row) => placeInSample[subjects[row]] >= 0);
  const sources = sampled.map((row) => placeInSample[subjects[row]]);
  const pick = (codes: Int32Array) => subjects.map((position) => codes[position]);
  const bySubject = (values: Float64Array) => {
    const totals = new Float64Array(design.weights.length);
    for (let j = 0; j < values.length; j++) totals[sources[j]] += values[j];
    return totals;
  };
  const [multipliers, weights] = [new Float64Array(twoPhase.cohort.size).fill(1), new Float64Array(sampled.length)];
  return {
    twoPhase: {
      kind,
      cohort,
      sampled,
      groups: pick(groups),
      groupCount,
      represents: represents && gather(represents, subjects),
      placeOf: (row) => placeOf(subjects[row]),
    },
    strata: { ...strata, codes: pick(strata.codes) },
    probability: gather(design.probability, subjects),
    weights: gather(design.weights, sources),
    replicateWeights(given, random) {
      for (let row = 0; row < subjects.length; row++) multipliers[subjects[row]] = given[row];
      return gather(design.replicateWeights(multipliers, random), sources, weights);
    },
    variance: (u, c) => design.variance(bySubject(u), c && bySubject(c)),
    samplingVariance: (u) => design.samplingVariance(bySubject(u)),
    warnings: design.warnings,
  };
}
