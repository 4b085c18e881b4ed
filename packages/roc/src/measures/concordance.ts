import { countThrough, firstBeyond, sum } from "@tdroc/core/internal";
import { censoringWeightsAt } from "@tdroc/survival";
import type { Assessment } from "../assessment.js";
import { HARRELL_1982, HEAGERTY_2005, UNO_2011 } from "../citations.js";
import { incidentAreas } from "../concordance/incident-areas.js";
import { caseLevels } from "../concordance/level-sums.js";
import { addPairInfluence, sumPairs, type Pairing, type PairParts, type PairSums } from "../concordance/pairs.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, minus, ofSubjects, partOf, ratio, times, type Influence, type Quantity } from "../quantity.js";
import { pairWarnings } from "../warnings.js";

const CONCORDANCE = { range: [0, 1], chance: 0.5, better: "higher", reads: "pairs" } as const;
const NO_PAIRS = "No two subjects can be compared.";

/** The share of comparable pairs in which the subject who fails first has the higher score (Harrell et al. 1982). */
export const harrell: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-harrell",
  about: {
    label: "Harrell's C",
    sentence:
      "It is the chance that, of two subjects, the one with the earlier event scores higher, counting events up to the time shown. 0.5 is chance. It depends on the censoring.",
    citations: [HARRELL_1982],
  },
  closedForm: true,
  compute: harrellIndex,
});

/** Harrell's index with pairs weighted against censoring, so that it does not depend on it (Uno et al. 2011). */
export const uno: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-uno",
  about: {
    label: "Uno's C",
    sentence:
      "It is the chance that, of two subjects, the one with the earlier event scores higher, counting events up to the time shown and correcting for censoring. 0.5 is chance.",
    citations: [UNO_2011],
  },
  needs: ["censoring"],
  closedForm: true,
  warnings: pairWarnings,
  compute: unoIndex,
});

/** Kendall's tau between the score and early failure. */
export const kendall: Measure = /* @__PURE__ */ measureLike(uno, {
  name: "kendall",
  about: {
    label: "Kendall's tau",
    sentence: "It is the rank correlation between the score and an early event, up to the time shown: 0 is chance.",
    citations: [UNO_2011],
  },
  range: [-1, 1],
  chance: 0,
  compute: (assessment) => minus(times(constant(2), unoIndex(assessment)), constant(1)),
});

/** The weighted mean of the model-based incident/dynamic AUC up to the horizon (Heagerty and Zheng 2005). */
export const incidentConcordance: Measure = /* @__PURE__ */ measureLike(CONCORDANCE, {
  name: "c-incident",
  about: {
    label: "incident concordance",
    sentence: "It is the mean incident/dynamic AUC up to the time shown: 0.5 is chance.",
    citations: [HEAGERTY_2005],
  },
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

function harrellIndex(assessment: Assessment): Quantity {
  const pairing = pairingOf(assessment);
  const sums = assessment.onceForAll("harrell", () => sumPairs(pairing));
  return pairIndex(assessment, pairing, sums, (influence) => ({ viaWeights: partOf(influence, "viaWeights") }));
}

/**
 * With one curve G, a pair is divided by its square. Where each subject has its own, the pairs are taken among the `ipw`
 * masses instead: those that outlast a case already add up to the partners at risk, each divided by its own G.
 */
function unoIndex(assessment: Assessment): Quantity {
  const { basis, horizon } = assessment;
  const plain = pairingOf(assessment);
  const censoring = basis.scored.censoring(horizon);
  const partsOf = (influence: Influence) => ({
    viaWeights: partOf(influence, "viaWeights"),
    viaPairs: partOf(influence, "viaPairs"),
  });
  if (censoring.ofControls) {
    const pairing = { ...plain, uncensored: censoring.beforeExit };
    return pairIndex(
      assessment,
      pairing,
      assessment.onceForAll("uno", () => sumPairs(pairing)),
      partsOf,
    );
  }
  const weights = censoringWeightsAt(basis.scored, censoring, horizon);
  const pairing = { ...plain, cohort: { ...plain.cohort, entry: undefined }, weights };
  const index = pairIndex(assessment, pairing, sumPairs(pairing), ({ viaMasses }) => ({ viaWeights: viaMasses }));
  return ofSubjects(assessment, index.value, (influence, factor) => {
    const viaMasses = new Float64Array(weights.length);
    index.addInfluence({ viaMasses, buffers: influence.buffers }, factor);
    for (const part of Object.values(partsOf(influence))) for (let i = 0; i < part.length; i++) part[i] += viaMasses[i];
  });
}

function pairingOf(assessment: Assessment): Pairing {
  const { scored, estimation, range } = assessment.basis;
  range.requireCases(assessment.horizon);
  const { cohort, weights } = scored;
  const levels = assessment.onceForAll("case levels", () => caseLevels(scored.ranking(), cohort.status));
  return { cohort, weights, levels, withCompeting: cohort.hasCompeting && estimation.competing !== "exclude" };
}

function pairIndex(
  assessment: Assessment,
  pairing: Pairing,
  sums: PairSums,
  partsOf: (influence: Influence) => PairParts,
) {
  const { horizon } = assessment;
  const through = (values: Float64Array) => constant(sum(values.subarray(0, firstBeyond(pairing.cohort, horizon))));
  const pairs = through(sums.comparable);
  const { value } = ratio(through(sums.concordant), pairs, NO_PAIRS);
  return ofSubjects(assessment, value, (influence, factor) =>
    addPairInfluence(pairing, sums, { horizon, index: value, scale: factor / pairs.value }, partsOf(influence)),
  );
}
