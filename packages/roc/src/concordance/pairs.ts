import { CAUSE, CENSORED, countThrough, type WeightedCohort } from "@tdroc/core/internal";
import { Fenwick } from "../fenwick.js";

/** Subjects to be compared in pairs. A case is paired with those still at risk, and with earlier competing events. */
export interface Pairing extends WeightedCohort {
  readonly ranks: Int32Array;
  readonly rankCount: number;
  readonly withCompeting: boolean;
}

/** For each case, the weight of its pairs and of the concordant ones. With `uncensored`, pairs get Uno's weights. */
export function sumPairs(pairing: Pairing, uncensored?: Float64Array) {
  const { cohort, weights, ranks } = pairing;
  const { times, starts, status, entry } = cohort;
  const concordant = new Float64Array(cohort.size);
  const comparable = new Float64Array(cohort.size);
  const partners = new Fenwick(pairing.rankCount);
  const pairCasesAt = (k: number, power: number) => {
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] !== CAUSE || weights[i] === 0) continue;
      const weight = uncensored ? weights[i] / uncensored[i] ** power : weights[i];
      concordant[i] += weight * partners.beatenBy(ranks[i]);
      comparable[i] += weight * partners.total;
    }
  };

  for (let k = times.length - 1, late = cohort.size - 1, members = 0; k >= 0; k--) {
    const start = starts[k];
    const end = starts[k + 1];
    for (let i = start; i < end; i++) if (status[i] === CENSORED) members += join(partners, ranks[i], weights[i]);
    // Counting members keeps the rounding left by those who entered later from passing for a partner.
    if (members > 0) pairCasesAt(k, 2);
    for (let i = start; i < end; i++) if (status[i] !== CENSORED) members += join(partners, ranks[i], weights[i]);
    for (; entry && late >= 0 && entry.firstAtRisk[entry.order[late]] === k; late--) {
      members -= join(partners, ranks[entry.order[late]], -weights[entry.order[late]]);
    }
  }

  if (pairing.withCompeting) {
    partners.clear();
    for (let k = 0; k < times.length; k++) {
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        if (status[i] > CAUSE && weights[i] > 0) partners.add(ranks[i], weights[i] / (uncensored?.[i] ?? 1));
      }
      pairCasesAt(k, 1);
    }
  }
  return { concordant, comparable };
}

/** Adds to each subject `scale` times the sum of v(ψ − `index`) over the pairs in which it is the case's partner. */
export function addPartnerInfluence(
  pairing: Pairing,
  horizon: number,
  index: number,
  scale: number,
  into: Float64Array,
) {
  const { cohort, weights, ranks, withCompeting } = pairing;
  const { times, starts, status, entry } = cohort;
  const through = countThrough(times, horizon);
  const cases = new Fenwick(pairing.rankCount);
  const againstCasesSoFar = (j: number) => scale * weights[j] * ((1 - index) * cases.total - cases.beatenBy(ranks[j]));

  for (let k = 0, early = 0; k < times.length; k++) {
    const start = starts[k];
    const end = starts[k + 1];
    for (; entry && early < cohort.size && entry.firstAtRisk[entry.order[early]] === k; early++) {
      into[entry.order[early]] -= againstCasesSoFar(entry.order[early]);
    }
    for (let j = start; j < end; j++) {
      if (status[j] === CAUSE || (status[j] > CAUSE && !withCompeting)) into[j] += againstCasesSoFar(j);
    }
    for (let i = start; i < end && k < through; i++) if (status[i] === CAUSE) cases.add(ranks[i], weights[i]);
    for (let j = start; j < end; j++) if (status[j] === CENSORED) into[j] += againstCasesSoFar(j);
  }
  // One with a competing event is the partner of every case since its entry, earlier or later.
  for (let j = 0; withCompeting && j < cohort.size; j++) if (status[j] > CAUSE) into[j] += againstCasesSoFar(j);
}

function join(partners: Fenwick, rank: number, weight: number): number {
  if (weight === 0) return 0;
  partners.add(rank, weight);
  return 1;
}
