import { countThrough, firstBeyond, sum } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { incidentAreas } from "../concordance/incident-areas.js";
import { addPartnerInfluence, sumPairs } from "../concordance/pairs.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, ratio, viaWeightsOf, type Quantity } from "../quantity.js";

const CONCORDANCE = { range: [0, 1], better: "higher", reads: "pairs" } as const;
const NO_PAIRS = "No two subjects can be compared.";

/** The share of comparable pairs in which the subject who fails first has the higher score (Harrell et al. 1982). */
export const harrell: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-harrell",
  closedForm: true,
  compute(assessment): Quantity {
    const { pairing, concordant, comparable } = pairsThrough(assessment, "harrell");
    const pairs = sum(comparable);
    const { value } = ratio(constant(sum(concordant)), constant(pairs), NO_PAIRS);
    return {
      value,
      addInfluence(influence, factor) {
        const viaWeights = viaWeightsOf(influence);
        const scale = factor / pairs;
        for (let i = 0; i < concordant.length; i++) viaWeights[i] += scale * (concordant[i] - value * comparable[i]);
        addPartnerInfluence(pairing, assessment.horizon, value, scale, viaWeights);
      },
    };
  },
});

/** Harrell's index with pairs weighted against censoring, so that it does not depend on it (Uno et al. 2011). */
export const uno: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-uno",
  needs: ["censoring"],
  compute: unoIndex,
});

/** Kendall's tau between the score and early failure. */
export const kendall: Measure = /* @__PURE__ */ measureLike(uno, {
  name: "kendall",
  range: [-1, 1],
  compute: (assessment) => 2 * unoIndex(assessment) - 1,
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

function unoIndex(assessment: Assessment): number {
  const { concordant, comparable } = pairsThrough(assessment, "uno");
  return ratio(constant(sum(concordant)), constant(sum(comparable)), NO_PAIRS).value;
}

function pairsThrough(assessment: Assessment, index: "harrell" | "uno") {
  const { scored, estimation, range } = assessment.basis;
  range.requireCases(assessment.horizon);
  const pairing = {
    cohort: scored.cohort,
    weights: scored.weights,
    ranks: assessment.ranks,
    rankCount: scored.ranking().values.length,
    withCompeting: scored.cohort.hasCompeting && estimation.competing !== "exclude",
  };
  const { concordant, comparable } = assessment.onceForAll(index, () =>
    sumPairs(pairing, index === "uno" ? scored.marginalCensoring().beforeExit : undefined),
  );
  const split = firstBeyond(scored.cohort, assessment.horizon);
  return { pairing, concordant: concordant.subarray(0, split), comparable: comparable.subarray(0, split) };
}
