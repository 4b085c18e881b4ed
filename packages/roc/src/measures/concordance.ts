import { countThrough, firstBeyond, sum } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { incidentAreas } from "../concordance/incident-areas.js";
import { addPairInfluence, sumPairs } from "../concordance/pairs.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, minus, ofSubjects, partOf, ratio, times, type Quantity } from "../quantity.js";
import { pairWarnings } from "../warnings.js";

const CONCORDANCE = { range: [0, 1], better: "higher", reads: "pairs" } as const;
const NO_PAIRS = "No two subjects can be compared.";

/** The share of comparable pairs in which the subject who fails first has the higher score (Harrell et al. 1982). */
export const harrell: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-harrell",
  closedForm: true,
  compute: (assessment) => pairIndex(assessment, "harrell"),
});

/** Harrell's index with pairs weighted against censoring, so that it does not depend on it (Uno et al. 2011). */
export const uno: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-uno",
  needs: ["censoring"],
  closedForm: true,
  warnings: pairWarnings,
  compute: (assessment) => pairIndex(assessment, "uno"),
});

/** Kendall's tau between the score and early failure. */
export const kendall: Measure = /* @__PURE__ */ measureLike(uno, {
  name: "kendall",
  range: [-1, 1],
  compute: (assessment) => minus(times(constant(2), pairIndex(assessment, "uno")), constant(1)),
});

/** The weighted mean of the model-based incident/dynamic AUC up to the horizon (Heagerty and Zheng 2005). */
export const incidentConcordance: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-incident",
  needs: ["hazard"],
  compute(assessment) {
    const { scored, range } = assessment.basis;
    range.requireCases(assessment.horizon);
    const { weightedAreas, weights } = assessment.onceForAll("incident areas", () =>
      incidentAreas(scored, assessment.ranks),
    );
    const through = (values: Float64Array) =>
      constant(sum(values.subarray(0, countThrough(scored.cohort.times, assessment.horizon))));
    return ratio(through(weightedAreas), through(weights), NO_PAIRS);
  },
});

function pairIndex(assessment: Assessment, index: "harrell" | "uno"): Quantity {
  const { scored, estimation, range } = assessment.basis;
  range.requireCases(assessment.horizon);
  const pairing = {
    cohort: scored.cohort,
    weights: scored.weights,
    ranks: assessment.ranks,
    rankCount: scored.ranking().values.length,
    withCompeting: scored.cohort.hasCompeting && estimation.competing !== "exclude",
    uncensored: index === "uno" ? scored.marginalCensoring().beforeExit : undefined,
  };
  const sums = assessment.onceForAll(index, () => sumPairs(pairing));
  const split = firstBeyond(scored.cohort, assessment.horizon);
  const through = (values: Float64Array) => constant(sum(values.subarray(0, split)));
  const pairs = through(sums.comparable);
  const { value } = ratio(through(sums.concordant), pairs, NO_PAIRS);
  return ofSubjects(assessment, value, (influence, factor) => {
    const into = {
      viaWeights: partOf(influence, "viaWeights"),
      viaPairs: pairing.uncensored && partOf(influence, "viaPairs"),
    };
    addPairInfluence(pairing, sums, { horizon: assessment.horizon, index: value, scale: factor / pairs.value }, into);
  });
}
