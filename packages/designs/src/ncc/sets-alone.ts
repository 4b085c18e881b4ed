import { CAUSE, type Cohort, type MatchedSet, type Table } from "@tdroc/core/internal";
import { placer, readGroups } from "../columns.js";
import type { Design } from "../design.js";
import { stratify } from "../strata.js";
import { phaseOneVariance } from "../variance.js";
import { badSet, listSets } from "./read-sets.js";

/**
 * Matched sets without their cohort, with a row for each member of each set. Nobody's chance of being sampled is known,
 * so the weights are all 1 and mean nothing: only a comparison within sets is valid.
 */
export function setsAloneDesign(table: Table, cohort: Cohort, column: string): Design {
  const { size, status, time } = cohort;
  const placeOf = placer(table, cohort);
  const sets = Array.from(listSets(table, cohort, column), (set): MatchedSet => {
    const cases = set.starred.length > 0 ? set.starred : set.members.filter((i) => status[i] === CAUSE);
    if (cases.length === 0 || cases.some((i) => status[i] !== CAUSE)) {
      throw badSet(set, `has no case with the event. One of its members is at ${placeOf(set.members[0])}.`);
    }
    const later = cases.find((i) => time[i] !== time[cases[0]]);
    if (later !== undefined) {
      throw badSet(
        set,
        `has cases at two times, at ${placeOf(cases[0])} and ${placeOf(later)}. ` +
          "--event must mark the case of each set, and not a control who became a case later.",
      );
    }
    const isCase = new Set(cases);
    const controls = Int32Array.from(set.members.filter((i) => !isCase.has(i)));
    return { indexCase: cases[0], controls, ...(cases.length > 1 && { tiedCases: Int32Array.from(cases.slice(1)) }) };
  });
  const weights = new Float64Array(size).fill(1);
  const everybody = readGroups(table, cohort);
  const sampled = cohort.rows.map((_, i) => i);
  return {
    twoPhase: {
      kind: "ncc",
      cohort,
      sampled,
      groups: everybody.codes,
      groupCount: 1,
      sets,
      isSetsAlone: true,
      placeOf,
    },
    strata: stratify(cohort, everybody),
    probability: weights,
    weights,
    replicateWeights: (multipliers) => multipliers,
    variance: (u, c) => phaseOneVariance(weights, u, c),
    samplingVariance: () => 0,
    warnings: [],
  };
}
