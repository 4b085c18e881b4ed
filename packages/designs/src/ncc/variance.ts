import { lazy } from "@tdroc/core/internal";
import { phaseOneVariance } from "../variance.js";
import type { Selection } from "./selection.js";

/** Samuelsen's (1997) variance, for a study in which every case has a set. A call takes time linear in the sample. */
export function nestedVariance({ riskSets, controlCounts }: Selection, sampled: Int32Array, weights: Float64Array) {
  const { eligible } = riskSets;
  const prepare = lazy(() => ({
    // Drawing without replacement makes the subjects who compete for one set negatively correlated.
    competition: controlCounts.map((m, j) =>
      m > 0 && m < eligible[j] ? m / ((eligible[j] - 1) * (eligible[j] - m)) : 0,
    ),
    terms: new Float64Array(sampled.length),
    sums: new Float64Array(eligible.length),
    squares: new Float64Array(eligible.length),
  }));
  return (u: Float64Array, c?: Float64Array): number => {
    const phaseOne = phaseOneVariance(weights, u, c);
    const { competition, terms, sums, squares } = prepare();
    let phaseTwo = 0;
    for (let k = 0; k < terms.length; k++) {
      terms[k] = weights[k] * (weights[k] - 1) * u[k];
      phaseTwo += terms[k] * u[k];
    }
    riskSets.sumOverEligible(terms, sampled, sums);
    for (let k = 0; k < terms.length; k++) terms[k] *= terms[k];
    riskSets.sumOverEligible(terms, sampled, squares);
    for (let j = 0; j < sums.length; j++) phaseTwo -= competition[j] * (sums[j] * sums[j] - squares[j]);
    return phaseOne + Math.max(0, phaseTwo);
  };
}
