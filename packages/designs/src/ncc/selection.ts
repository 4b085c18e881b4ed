import { CAUSE, type Cohort, type Warning } from "@tdroc/core/internal";
import { countCases } from "../strata.js";
import { runningTotals, type MatchedRiskSets } from "./risk-sets.js";

/** The chances of selection in a nested case-control study (Samuelsen 1997). */
export interface Selection {
  readonly cohort: Cohort;
  readonly riskSets: MatchedRiskSets;
  /** How many controls each set has. */
  readonly controlCounts: Float64Array;
  /** For each set, −log of the chance that an eligible subject is passed over, or 0 if the set leaves nothing to chance. */
  readonly hazards: Float64Array;
  /** For each subject, −log of the chance of never being a control. It is infinite if some set takes all it can. */
  readonly exposure: Float64Array;
  /** The share of the cases that have a set. */
  readonly caseFraction: number;
  /** Each subject's chance of being sampled. */
  readonly probability: Float64Array;
  readonly warnings: readonly Warning[];
}

/** The chances of selection when each set has so many controls. */
export function selectionOf(cohort: Cohort, riskSets: MatchedRiskSets, controlCounts: Float64Array): Selection {
  const { eligible, cases, unmatched } = riskSets;
  const hazards = controlCounts.map((count, j) => (count < eligible[j] ? -Math.log1p(-count / eligible[j]) : 0));
  const hazardTotals = runningTotals(hazards);
  const certainTotals = runningTotals(controlCounts.map((count, j) => Number(count > 0 && count === eligible[j])));
  const caseFraction = cases.length / countCases(cohort.status);

  const exposure = new Float64Array(cohort.size);
  const probability = new Float64Array(cohort.size);
  for (let i = 0; i < cohort.size; i++) {
    exposure[i] = riskSets.sumOverSets(i, certainTotals) > 0 ? Infinity : riskSets.sumOverSets(i, hazardTotals);
    probability[i] = chanceSampled(exposure[i], cohort.status[i] === CAUSE ? caseFraction : 0);
  }
  const message =
    `${unmatched} subjects are in matching groups with no sampled case, so nobody in the sample stands for them. ` +
    "The results describe the other groups only.";
  const warnings = unmatched > 0 ? [{ code: "unrepresented-group", message }] : [];
  return { cohort, riskSets, controlCounts, hazards, exposure, caseFraction, probability, warnings };
}

/** The chance of being a control at least once, or else the case of a set. */
export function chanceSampled(exposure: number, chanceOfOwnSet: number): number {
  return chanceOfOwnSet === 1 ? 1 : chanceOfOwnSet - (1 - chanceOfOwnSet) * Math.expm1(-exposure);
}
