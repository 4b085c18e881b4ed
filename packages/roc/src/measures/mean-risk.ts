import type { Assessment } from "../assessment.js";
import { PENCINA_2008 } from "../citations.js";
import { measureLike, type Measure } from "../measure.js";
import { minus, ratio, type Quantity } from "../quantity.js";

const ON_RISKS = { reads: "cohort", needs: ["risk"], closedForm: true, followsRisk: true } as const;

/** The mean predicted risk of the cases. */
export const caseRisk: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "itp",
  about: {
    label: "mean risk in cases",
    sentence: "It is the mean predicted risk of those who have the event, and higher is better.",
  },
  restsOn: "cases",
  range: [0, 1],
  better: "higher",
  compute: (assessment) => meanRisk(assessment, "cases"),
});

/** The mean predicted risk of the controls. */
export const controlRisk: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "ifp",
  about: {
    label: "mean risk in controls",
    sentence: "It is the mean predicted risk of the controls, and lower is better.",
  },
  restsOn: "controls",
  range: [0, 1],
  better: "lower",
  compute: (assessment) => meanRisk(assessment, "controls"),
});

/** The mean risk of the cases less that of the controls. */
export const meanRiskDifference: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "mrd",
  about: {
    label: "mean risk difference",
    sentence: "It is the mean predicted risk of cases less that of controls, and higher is better.",
  },
  better: "higher",
  compute: riskGap,
});

/** The gain in mean risk difference over the reference score (Pencina et al. 2008). */
export const discriminationImprovement: Measure = /* @__PURE__ */ measureLike(meanRiskDifference, {
  name: "idi",
  about: {
    label: "integrated discrimination improvement",
    sentence: "It is the gain over the reference in the gap between the mean risks of cases and of controls.",
    citations: [PENCINA_2008],
  },
  compares: true,
  compute: (assessment, reference) => minus(riskGap(assessment), riskGap(reference)),
});

/** The mean of `values` among the cases or the controls. `riskSlope` is a value's derivative by the risk. */
export function meanAmong(
  assessment: Assessment,
  among: "cases" | "controls",
  values: Float64Array,
  riskSlope?: (risk: number) => number,
): Quantity {
  return ratio(assessment.sumOf(among, values, riskSlope), assessment.total(among), `There are no ${among}.`);
}

function meanRisk(assessment: Assessment, among: "cases" | "controls"): Quantity {
  return meanAmong(assessment, among, assessment.risk, () => 1);
}

function riskGap(assessment: Assessment): Quantity {
  return minus(meanRisk(assessment, "cases"), meanRisk(assessment, "controls"));
}
