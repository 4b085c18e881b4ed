import type { Assessment } from "../assessment.js";
import { measureLike, type Measure } from "../measure.js";
import { minus, ratio, total, type Quantity } from "../quantity.js";

const ON_RISKS = { reads: "cohort", needs: ["risk"], closedForm: true } as const;

/** The mean predicted risk of the cases. */
export const caseRisk: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "itp",
  restsOn: "cases",
  range: [0, 1],
  better: "higher",
  compute: (assessment) => meanAmong(assessment, "cases", assessment.risk),
});

/** The mean predicted risk of the controls. */
export const controlRisk: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "ifp",
  restsOn: "controls",
  range: [0, 1],
  better: "lower",
  compute: (assessment) => meanAmong(assessment, "controls", assessment.risk),
});

/** The mean risk of the cases less that of the controls. */
export const meanRiskDifference: Measure = /* @__PURE__ */ measureLike(ON_RISKS, {
  name: "mrd",
  better: "higher",
  compute: riskGap,
});

/** The gain in mean risk difference over the reference score (Pencina et al. 2008). */
export const discriminationImprovement: Measure = /* @__PURE__ */ measureLike(meanRiskDifference, {
  name: "idi",
  compares: true,
  compute: (assessment, reference) => minus(riskGap(assessment), riskGap(reference)),
});

export function meanAmong(assessment: Assessment, among: "cases" | "controls", values: Float64Array): Quantity {
  return ratio(total(assessment[among], values), assessment.total(among), `There are no ${among}.`);
}

function riskGap(assessment: Assessment): Quantity {
  return minus(meanAmong(assessment, "cases", assessment.risk), meanAmong(assessment, "controls", assessment.risk));
}
