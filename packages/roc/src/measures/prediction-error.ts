import type { Assessment } from "../assessment.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, minus, ofSubjects, plus, ratio, times, type Quantity } from "../quantity.js";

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
  followsRisk: true,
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
  let errors = 0;
  for (let i = 0; i < risk.length; i++) errors += cases[i] * (1 - risk[i]) ** 2 + nonCases[i] * risk[i] ** 2;
  const total = ofSubjects(assessment, errors, (influence, factor) => {
    const { viaMasses, viaCases = viaMasses, byRisk } = influence;
    for (let i = 0; i < risk.length; i++) {
      viaCases[i] += factor * cases[i] * (1 - risk[i]) ** 2;
      viaMasses[i] += factor * nonCases[i] * risk[i] ** 2;
      if (byRisk) byRisk[i] += 2 * factor * (nonCases[i] * risk[i] - cases[i] * (1 - risk[i]));
    }
  });
  return ratio(total, wholeMass(assessment));
}
