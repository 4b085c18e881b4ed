import { positionsWhere, TdrocError, type NamedColumns } from "@tdroc/core/internal";
import type { Design } from "./design.js";
import { prepareRaking } from "./raking.js";

/**
 * Rakes a design's weights, so that the sample reproduces the cohort's totals of `terms` and its stratum sizes
 * (Breslow et al. 2009). The terms cover the whole cohort, in its order. Cases and non-cases are raked apart, and
 * subjects who were sure to be sampled keep their weight. Replicates are raked afresh; no closed-form variance holds.
 */
export function augmentDesign(design: Design, terms: NamedColumns): Design {
  const { twoPhase, strata, probability, warnings } = design;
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
    for (const rake of rakers) rake(weights, multipliers);
    return weights;
  };
  return {
    twoPhase,
    strata,
    probability,
    weights: rakeAll(design.weights.slice(), new Float64Array(probability.length).fill(1)),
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
