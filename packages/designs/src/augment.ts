import { lazy, positionsWhere, TdrocError, type NamedColumns } from "@tdroc/core/internal";
import type { Design } from "./design.js";
import { prepareRaking } from "./raking.js";
import { phaseOneVariance } from "./variance.js";

/**
 * Rakes a design's weights, so that the sample reproduces the cohort's totals of `terms` and its stratum sizes
 * (Breslow et al. 2009). The terms cover the whole cohort, in its order. Cases and non-cases are raked apart, and
 * subjects who were sure to be sampled keep their weight. Replicates are raked afresh.
 */
export function augmentDesign(design: Design, terms: NamedColumns): Design {
  const { twoPhase, strata, probability, warnings } = design;
  if (twoPhase.represents || twoPhase.isSetsAlone) {
    throw new TdrocError("usage", "--augment rakes the sample to its cohort, so it needs a file of the whole cohort.");
  }
  checkTerms(design, terms);
  const rakers = [true, false]
    .map((isCase) =>
      positionsWhere(
        probability.length,
        (i) => probability[i] > 0 && probability[i] < 1 && strata.isCase[strata.codes[i]] === isCase,
      ),
    )
    .filter((members) => members.length > 0)
    .map((members) => prepareRaking(design, members, terms));
  const rakeAll = (weights: Float64Array, multipliers: Float64Array) => {
    for (const { rake } of rakers) rake(weights, multipliers);
    return weights;
  };
  const raked = rakeAll(design.weights.slice(), new Float64Array(probability.length).fill(1));
  const residuals = lazy(() => rakers.map((raker) => raker.residualsUnder(raked)));
  // The totals of the terms are known, so only what they leave of u is subject to sampling (Deville and Särndal 1992).
  const samplingVariance = (u: Float64Array) => {
    const left = u.slice();
    for (const subtractFitted of residuals()) subtractFitted(left);
    for (let k = 0; k < left.length; k++) left[k] *= raked[k] / design.weights[k];
    return design.samplingVariance(left);
  };
  return {
    twoPhase,
    strata,
    probability,
    weights: raked,
    variance: (u, c) => phaseOneVariance(raked, u, c) + samplingVariance(u),
    samplingVariance,
    replicateWeights: (multipliers, random) => rakeAll(design.replicateWeights(multipliers, random), multipliers),
    warnings,
  };
}

function checkTerms({ twoPhase }: Design, { names, columns }: NamedColumns): void {
  columns.forEach((column, j) => {
    if (column.length !== twoPhase.cohort.size) {
      throw new TdrocError(
        "usage",
        `The --augment term "${names[j]}" must have a value for each subject of the whole cohort.`,
      );
    }
    const missing = column.findIndex((value) => !Number.isFinite(value));
    if (missing < 0) return;
    throw new TdrocError(
      "bad-value",
      `The --augment term "${names[j]}" is missing at ${twoPhase.placeOf(missing)}. Use only terms that are known for everyone.`,
    );
  });
}
