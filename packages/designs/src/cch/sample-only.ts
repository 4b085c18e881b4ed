import { checkCount, gather, subsetCohort, TdrocError, type TwoPhase } from "@tdroc/core/internal";
import type { Random } from "@tdroc/core/random";
import type { Groups } from "../columns.js";
import type { CohortSize, Design } from "../design.js";
import { stratify, type Strata } from "../strata.js";
import { phaseOneVariance } from "../variance.js";
import { stratifiedDesign } from "./stratified.js";

const LARGEST_COHORT = 2 ** 31 - 1;

type Listed = Omit<TwoPhase, "kind" | "groups" | "groupCount">;

/** The size of each group in the cohort, of which the table lists `groups`. */
export function cohortSizesOf(groups: Groups, given: Exclude<CohortSize, "all">): Int32Array {
  const names = groups.labels.map((label) => label.slice(1));
  const isStratified = groups.labels[0] !== "";
  if (isStratified === (typeof given === "number") && (names.length > 1 || !isStratified)) {
    throw new TdrocError(
      "usage",
      isStratified
        ? `With --strata, --cohort-size gives the size of each, cases included: '${names.map((name) => `${name}=N`).join(",")}'.`
        : "--cohort-size names strata, so give their columns in --strata.",
    );
  }
  const sizes = typeof given === "number" ? { [names[0]]: given } : given;
  const unknown = Object.keys(sizes).find((name) => !names.includes(name));
  const lacking = names.find((name) => !Object.hasOwn(sizes, name));
  if (unknown !== undefined || lacking !== undefined) {
    const problem = unknown === undefined ? `lacks the stratum ${lacking}` : `names ${unknown}, which nobody is in`;
    throw new TdrocError("bad-design", `--cohort-size ${problem}. The strata are: ${names.join(", ")}.`);
  }
  const listed = new Int32Array(names.length);
  for (const code of groups.codes) listed[code]++;
  return Int32Array.from(names, (name, g) => {
    if (checkCount("--cohort-size", sizes[name], 1, LARGEST_COHORT) >= listed[g]) return sizes[name];
    throw new TdrocError(
      "bad-design",
      `--cohort-size is ${sizes[name]}${name && ` for ${name}`}, but the file alone has ${listed[g]}. ` +
        "Give the size of the cohort from which they were sampled, cases included.",
    );
  });
}

/**
 * A case-cohort design whose table lists all the cases but only some of the others. The sample is then all that is
 * known of the cohort, so it is `twoPhase.cohort`, and the censoring curve too is subject to the sampling.
 */
export function sampleOnlyDesign(listed: Listed, groups: Groups, sizes: Int32Array): Design {
  const { sampled, subcohort } = listed;
  const strata = cohortStrata(listed, groups, sizes);
  const sample = {
    cohort: subsetCohort(listed.cohort, sampled),
    sampled: sampled.map((_, k) => k),
    subcohort: subcohort && Uint8Array.from(sampled, (i) => subcohort[i]),
    placeOf: (k: number) => listed.placeOf(sampled[k]),
  };
  const codes = sampled.map((i) => strata.codes[i]);
  const design = stratifiedDesign(
    sample,
    { ...groups, codes: sampled.map((i) => groups.codes[i]) },
    { ...strata, codes },
  );
  const unlisted = Float64Array.from(strata.sizes);
  for (const code of codes) unlisted[code]--;
  const weights = new Float64Array(sampled.length);
  return {
    ...design,
    twoPhase: { ...design.twoPhase, represents: design.weights },
    replicateWeights(multipliers, random) {
      const sums = new Float64Array(unlisted.length);
      for (let k = 0; k < codes.length; k++) sums[codes[k]] += multipliers[k];
      gather(
        sums.map((sum, l) => (sum > 0 ? 1 + sumOfMultipliers(unlisted[l], random) / sum : 0)),
        codes,
        weights,
      );
      for (let k = 0; k < weights.length; k++) weights[k] *= multipliers[k];
      return weights;
    },
    variance(u, c) {
      const both = c ? u.map((value, k) => value + c[k]) : u;
      return phaseOneVariance(design.weights, both) + design.samplingVariance(both);
    },
  };
}

/** The strata of those listed, with everybody who is not listed counted among the non-cases. */
function cohortStrata({ cohort }: Listed, groups: Groups, sizes: Int32Array): Strata {
  const strata = stratify(cohort, groups);
  const unlisted = sizes.slice();
  for (const code of groups.codes) unlisted[code]--;
  const cohortSizes = strata.sizes.slice();
  groups.labels.forEach((label, g) => {
    const l = strata.labels.indexOf(`noncase${label}`);
    if (l >= 0) cohortSizes[l] += unlisted[g];
    else if (unlisted[g] > 0) {
      throw new TdrocError(
        "bad-design",
        `The file has only cases${label && ` in stratum ${label.slice(1)}`}, so nobody stands for the ${unlisted[g]} ` +
          "others of --cohort-size. Check --event, or merge that stratum with another in --strata.",
      );
    }
  });
  return { ...strata, sizes: cohortSizes };
}

/** A draw of the sum of `count` unit exponentials, whose cube root is all but normal (Wilson and Hilferty 1931). */
function sumOfMultipliers(count: number, random: Random): number {
  return count && count * Math.max(1 - 1 / (9 * count) + random.normal() / (3 * Math.sqrt(count)), 0) ** 3;
}
