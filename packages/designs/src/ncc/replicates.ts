import { CAUSE, countAtMost, lazy, type MatchedSet } from "@tdroc/core/internal";
import type { Random } from "@tdroc/core/random";
import type { Design } from "../design.js";
import { runningTotals } from "./risk-sets.js";
import { chanceSampled, type Selection } from "./selection.js";

/** For each set, its number of controls and the sum of their multipliers. */
interface Tally {
  readonly counts: Float64Array;
  readonly sums: Float64Array;
}

/**
 * Replicate weights that estimate each set's sampling fraction again under the multipliers. A subject's exposure to
 * selection is scaled by how much the fractions of its sets have moved. Unknown sets are drawn anew each time.
 */
export function nestedReplicator(
  selection: Selection,
  sampled: Int32Array,
  sets: readonly MatchedSet[] | undefined,
): Design["replicateWeights"] {
  const { cohort, riskSets, hazards, exposure, caseFraction } = selection;
  const setCount = hazards.length;
  const prepare = lazy(() => ({
    tallyControls: sets ? knownControls(sets) : drawnControls(selection, sampled),
    tally: { counts: new Float64Array(setCount), sums: new Float64Array(setCount) },
    eligibleSums: new Float64Array(setCount),
    plain: new Float64Array(setCount + 1),
    perturbed: new Float64Array(setCount + 1),
    weights: new Float64Array(sampled.length),
  }));
  return (multipliers, random) => {
    const { tallyControls, tally, eligibleSums, plain, perturbed, weights } = prepare();
    const { counts, sums } = tally;
    counts.fill(0);
    sums.fill(0);
    tallyControls(tally, multipliers, random);
    riskSets.sumOverEligible(multipliers, undefined, eligibleSums);
    for (let j = 0; j < setCount; j++) {
      const isRandom = hazards[j] > 0 && sums[j] > 0;
      plain[j + 1] = plain[j] + (isRandom ? counts[j] / riskSets.eligible[j] : 0);
      perturbed[j + 1] = perturbed[j] + (isRandom ? sums[j] / eligibleSums[j] : 0);
    }
    const fraction = caseFraction === 1 ? 1 : perturbedCaseFraction(selection, multipliers);
    for (let k = 0; k < sampled.length; k++) {
      const i = sampled[k];
      const before = riskSets.sumOverSets(i, plain);
      const scale = before > 0 ? riskSets.sumOverSets(i, perturbed) / before : 1;
      const chance = chanceSampled(exposure[i] * scale, cohort.status[i] === CAUSE ? fraction : 0);
      weights[k] = multipliers[i] > 0 ? multipliers[i] / chance : 0;
    }
    return weights;
  };
}

type TallyControls = (into: Tally, multipliers: Float64Array, random: Random) => void;

function knownControls(sets: readonly MatchedSet[]): TallyControls {
  return ({ counts, sums }, multipliers) => {
    for (let j = 0; j < sets.length; j++) {
      const { controls } = sets[j];
      counts[j] = controls.length;
      for (let k = 0; k < controls.length; k++) sums[j] += multipliers[controls[k]];
    }
  };
}

/**
 * With the sets laid end to end, each as long as its hazard, a subject's selections are the sets that a Poisson
 * process hits. One who can only have been sampled by chance is given at least one hit.
 */
function drawnControls({ riskSets, hazards, exposure, probability }: Selection, sampled: Int32Array): TallyControls {
  const { from, to, own } = riskSets;
  const edges = runningTotals(hazards);
  return ({ counts, sums }, multipliers, random) => {
    for (const i of sampled) {
      const needsHit = own[i] < 0 && exposure[i] < Infinity;
      const end = edges[to[i]];
      let point = edges[from[i]] + (needsHit ? -Math.log1p(-random.uniform() * probability[i]) : random.exponential());
      while (point < end) {
        const j = countAtMost(edges, point) - 1;
        if (j !== own[i]) {
          counts[j]++;
          sums[j] += multipliers[i];
        }
        point = edges[j + 1] + random.exponential();
      }
    }
  };
}

function perturbedCaseFraction({ cohort, riskSets }: Selection, multipliers: Float64Array): number {
  let withSet = 0;
  let all = 0;
  for (let i = 0; i < cohort.size; i++) {
    if (cohort.status[i] === CAUSE) all += multipliers[i];
    if (riskSets.own[i] >= 0) withSet += multipliers[i];
  }
  return withSet / all;
}
