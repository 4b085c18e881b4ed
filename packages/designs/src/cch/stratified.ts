import { gather, lazy, positionsByCode, TdrocError, type TwoPhase, type Warning } from "@tdroc/core/internal";
import type { Groups } from "../columns.js";
import type { Design } from "../design.js";
import { codesOf, countByStratum, stratify, type Strata } from "../strata.js";
import { phaseOneVariance } from "../variance.js";

/** With fewer sampled than this, a stratum's variance comes out noticeably too small. */
const LEAST_STRATUM_SAMPLE = 10;
const MOST_STRATA_SHOWN = 5;

/** The design in which each stratum's observed fraction is its sampling probability (Borgan et al. 2000). */
export function stratifiedDesign(
  sample: Omit<TwoPhase, "kind" | "groups" | "groupCount">,
  groups: Groups,
  strata = stratify(sample.cohort, groups),
): Design {
  const { sampled } = sample;
  const counts = countByStratum(strata, sampled);
  const empty = counts.indexOf(0);
  if (empty >= 0) {
    throw new TdrocError(
      "bad-design",
      `Nobody is sampled among the ${strata.sizes[empty]} of stratum ${strata.labels[empty]}, so nobody stands for ` +
        "them. Sample some of them, or merge that stratum with another in --strata.",
    );
  }
  const fractions = Float64Array.from(counts, (count, l) => count / strata.sizes[l]);
  const probability = lazy(() => gather(fractions, strata.codes));
  const weights = gather(
    fractions.map((fraction) => 1 / fraction),
    codesOf(strata, sampled),
  );
  const replicate = lazy(() => replicator(strata, sampled));
  const variancesOf = stratumVariances(strata, sampled);
  const samplingVariance = (u: Float64Array) => phaseTwoVariance(strata, fractions, variancesOf(u));
  return {
    twoPhase: { ...sample, kind: "cch", groups: groups.codes, groupCount: groups.labels.length },
    strata,
    get probability() {
      return probability();
    },
    weights,
    replicateWeights: (multipliers, random) => replicate()(multipliers, random),
    variance: (u, c) => phaseOneVariance(weights, u, c) + samplingVariance(u),
    samplingVariance,
    warnings: smallStrataWarnings(strata, counts),
  };
}

/** The variance that sampling these `fractions` adds (Breslow and Wellner 2007). */
export function phaseTwoVariance({ sizes }: Strata, fractions: Float64Array, variances: Float64Array): number {
  return variances.reduce((total, variance, l) => total + sizes[l] * (1 / fractions[l] - 1) * variance, 0);
}

/** The variance of `u` among the sampled of each stratum, or 0 where there is only one. */
export function stratumVariances(strata: Strata, sampled: Int32Array): (u: Float64Array) => Float64Array {
  const members = positionsByCode(codesOf(strata, sampled), strata.sizes.length);
  return (u) => Float64Array.from(members, (own) => varianceAmong(u, own));
}

function varianceAmong(values: Float64Array, members: Int32Array): number {
  let total = 0;
  for (let k = 0; k < members.length; k++) total += values[members[k]];
  const mean = total / members.length;
  let squares = 0;
  for (let k = 0; k < members.length; k++) {
    const gap = values[members[k]] - mean;
    squares += gap * gap;
  }
  return squares / Math.max(members.length - 1, 1);
}

function replicator(strata: Strata, sampled: Int32Array): Design["replicateWeights"] {
  const { codes, sizes } = strata;
  const sampledCodes = codesOf(strata, sampled);
  const inCohort = new Float64Array(sizes.length);
  const inSample = new Float64Array(sizes.length);
  const weights = new Float64Array(sampled.length);
  return (multipliers) => {
    inCohort.fill(0);
    inSample.fill(0);
    gather(multipliers, sampled, weights);
    for (let i = 0; i < codes.length; i++) inCohort[codes[i]] += multipliers[i];
    for (let k = 0; k < weights.length; k++) inSample[sampledCodes[k]] += weights[k];
    for (let k = 0; k < weights.length; k++) {
      if (weights[k] > 0) weights[k] *= inCohort[sampledCodes[k]] / inSample[sampledCodes[k]];
    }
    return weights;
  };
}

function smallStrataWarnings({ labels, sizes }: Strata, counts: Int32Array): Warning[] {
  const small = labels.flatMap((label, l) =>
    counts[l] < Math.min(sizes[l], LEAST_STRATUM_SAMPLE) ? [`${label} (${counts[l]} of ${sizes[l]})`] : [],
  );
  if (small.length === 0) return [];
  const rest = small.length > MOST_STRATA_SHOWN ? ` and ${small.length - MOST_STRATA_SHOWN} more` : "";
  const message =
    `Fewer than ${LEAST_STRATUM_SAMPLE} subjects are sampled in ${small.slice(0, MOST_STRATA_SHOWN).join(", ")}${rest}, ` +
    "so standard errors may be too small. Merge small strata if they were sampled at the same rate.";
  return [{ code: "small-stratum", message }];
}
