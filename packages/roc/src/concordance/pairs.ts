import { CAUSE, CENSORED, countThrough, type WeightedCohort } from "@tdroc/core/internal";
import { LevelSums, type CaseLevels } from "./level-sums.js";

/** Subjects to be compared in pairs. A case is paired with those still at risk, and with earlier competing events. */
export interface Pairing extends WeightedCohort {
  readonly levels: CaseLevels;
  readonly withCompeting: boolean;
  /** G just before each exit, if pairs are to have Uno's weights. */
  readonly uncensored?: Float64Array;
}

/** For each case, the weight of its pairs and of the concordant ones. */
export interface PairSums {
  readonly concordant: Float64Array;
  readonly comparable: Float64Array;
  /** Under Uno's weights with competing events, the part of those that is with partners still at risk. */
  readonly later?: PairSums;
}

/** Where the derivatives of a concordance go. */
export interface PairParts {
  readonly viaWeights: Float64Array;
  readonly viaPairs?: Float64Array;
}

export function sumPairs(pairing: Pairing): PairSums {
  const { cohort, weights, levels, uncensored } = pairing;
  const { times, starts, status, entry } = cohort;
  const ranks = levels.ofSubject;
  const concordant = new Float64Array(cohort.size);
  const comparable = new Float64Array(cohort.size);
  const partners = new LevelSums(levels);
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

  if (!pairing.withCompeting) return { concordant, comparable };

  const later = uncensored && { concordant: concordant.slice(), comparable: comparable.slice() };
  partners.clear();
  for (let k = 0; k < times.length; k++) {
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] > CAUSE && weights[i] > 0) partners.add(ranks[i], weights[i] / (uncensored?.[i] ?? 1));
    }
    pairCasesAt(k, 1);
  }
  return { concordant, comparable, later };
}

/**
 * Adds `scale` times the sum of v(ψ − `index`) over each subject's pairs to `viaWeights`. In `viaPairs`, each pair counts
 * once for each time that its weight v divides by that subject's G.
 */
export function addPairInfluence(
  pairing: Pairing,
  sums: PairSums,
  { horizon, index, scale }: { horizon: number; index: number; scale: number },
  { viaWeights, viaPairs }: PairParts,
): void {
  const { cohort, weights, levels, withCompeting, uncensored } = pairing;
  const { times, starts, status, entry } = cohort;
  const ranks = levels.ofSubject;
  const through = countThrough(times, horizon);
  const { concordant, comparable, later = sums } = sums;
  for (let i = 0; i < starts[through]; i++) {
    const own = scale * (concordant[i] - index * comparable[i]);
    viaWeights[i] += own;
    if (viaPairs) viaPairs[i] += own + scale * (later.concordant[i] - index * later.comparable[i]);
  }

  const cases = new LevelSums(levels);
  const againstCases = (j: number) => scale * weights[j] * ((1 - index) * cases.total - cases.beatenBy(ranks[j]));
  const addCasesAt = (k: number, power: number) => {
    for (let i = starts[k]; i < starts[k + 1]; i++) {
      if (status[i] === CAUSE && weights[i] > 0)
        cases.add(ranks[i], uncensored ? weights[i] / uncensored[i] ** power : weights[i]);
    }
  };
  for (let k = 0, early = 0; k < times.length; k++) {
    const start = starts[k];
    const end = starts[k + 1];
    for (; entry && early < cohort.size && entry.firstAtRisk[entry.order[early]] === k; early++) {
      viaWeights[entry.order[early]] -= againstCases(entry.order[early]);
    }
    for (let j = start; j < end; j++) if (status[j] !== CENSORED) viaWeights[j] += againstCases(j);
    if (k < through) addCasesAt(k, 2);
    for (let j = start; j < end; j++) if (status[j] === CENSORED) viaWeights[j] += againstCases(j);
  }

  // One with a competing event is also the partner of every case from then on.
  if (withCompeting) cases.clear();
  for (let k = through - 1; withCompeting && k >= 0; k--) {
    addCasesAt(k, 1);
    for (let j = starts[k]; j < starts[k + 1]; j++) {
      if (status[j] <= CAUSE || weights[j] === 0) continue;
      const own = againstCases(j) / (uncensored?.[j] ?? 1);
      viaWeights[j] += own;
      if (viaPairs) viaPairs[j] += own;
    }
  }
}

function join(partners: LevelSums, rank: number, weight: number): number {
  if (weight === 0) return 0;
  partners.add(rank, weight);
  return 1;
}
