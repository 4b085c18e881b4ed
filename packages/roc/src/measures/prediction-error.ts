import type { Assessment } from "../assessment.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, minus, plus, ratio, times, total, type Quantity } from "../quantity.js";

/** The probability of the event by the horizon. */
export const prevalence: Measure = {
  name: "prevalence",
  range: [0, 1],
  reads: "cohort",
  closedForm: true,
  compute: prevalenceOf,
};

/** The mean squared difference between the outcome and the predicted risk (Graf et al. 1999). */
export const brier: Measure = {
  name: "brier",
  range: [0, 1],
  better: "lower",
  reads: "cohort",
  needs: ["risk"],
  closedForm: true,
  compute: brierOf,
};

/** One minus the ratio of the Brier score to that of predicting the prevalence for all (Kattan and Gerds 2018). */
export const ipa: Measure = /* @__PURE__ */ measureLike(brier, {
  name: "ipa",
  range: [-Infinity, 1],
  better: "higher",
  validation: "pooled",
  compute(assessment) {
    const share = prevalenceOf(assessment);
    return minus(constant(1), ratio(brierOf(assessment), times(share, minus(constant(1), share))));
  },
});

/** The mass of all subjects, cases or not. */
export function wholeMass(assessment: Assessment): Quantity {
  return assessment.once("whole mass", () => plus(assessment.total("cases"), assessment.total("nonCases")));
}

export function prevalenceOf(assessment: Assessment): Quantity {
  return ratio(assessment.total("cases"), wholeMass(assessment));
}

function brierOf(assessment: Assessment): Quantity {
  const { cases, nonCases, risk } = assessment;
  const errors = assessment.scratch("squared errors");
  for (let i = 0; i < errors.length; i++) errors[i] = cases[i] * (1 - risk[i]) ** 2 + nonCases[i] * risk[i] ** 2;
  return ratio(total(errors), wholeMass(assessment));
}
