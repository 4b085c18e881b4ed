import { CAUSE, lazy, positionsWhere } from "@tdroc/core/internal";
import type { Selection } from "./selection.js";

/** What the sampling adds to an estimate's variance (Samuelsen 1997). A call takes time linear in the sample. */
export function nestedVariance(selection: Selection, sampled: Int32Array, weights: Float64Array) {
  const { cohort, riskSets, controlCounts, caseFraction } = selection;
  const { eligible, cases } = riskSets;
  const prepare = lazy(() => ({
    competition: controlCounts.map((count, j) => competitionOf(count, eligible[j])),
    sampledCases: positionsWhere(sampled.length, (k) => caseFraction < 1 && cohort.status[sampled[k]] === CAUSE),
    terms: new Float64Array(sampled.length),
    sums: new Float64Array(eligible.length),
    squares: new Float64Array(eligible.length),
  }));
  return (u: Float64Array): number => {
    const { competition, sampledCases, terms, sums, squares } = prepare();
    let variance = 0;
    for (let k = 0; k < terms.length; k++) {
      terms[k] = weights[k] * (weights[k] - 1) * u[k];
      variance += terms[k] * u[k];
    }
    // The choice of the cases that get a set is one more draw, from all the cases.
    let [caseSum, caseSquares] = [0, 0];
    for (const k of sampledCases) {
      caseSum += terms[k];
      caseSquares += terms[k] ** 2;
    }
    variance -= competitionOf(cases.length, Math.round(cases.length / caseFraction)) * (caseSum ** 2 - caseSquares);

    riskSets.sumOverEligible(terms, sampled, sums);
    for (let k = 0; k < terms.length; k++) terms[k] *= terms[k];
    riskSets.sumOverEligible(terms, sampled, squares);
    for (let j = 0; j < sums.length; j++) variance -= competition[j] * (sums[j] * sums[j] - squares[j]);
    return Math.max(0, variance);
  };
}

/** Drawing without replacement lowers the chance that two subjects are both passed over, by this share. */
function competitionOf(drawn: number, eligible: number): number {
  return drawn > 0 && drawn < eligible ? drawn / ((eligible - 1) * (eligible - drawn)) : 0;
}
