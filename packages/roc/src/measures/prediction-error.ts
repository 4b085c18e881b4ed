import type { Assessment } from "../assessment.js";
import { GRAF_1999, KATTAN_2018 } from "../citations.js";
import { measureLike, type Measure } from "../measure.js";
import { constant, minus, ofSubjects, plus, ratio, times, type Quantity } from "../quantity.js";

/** The probability of the event by the horizon. */
export const prevalence: Measure = {
  name: "prevalence",
  about: { label: "overall risk", sentence: "It is the chance of the event by the horizon, whatever the score." },
  range: [0, 1],
  reads: "cohort",
  closedForm: true,
  compute: prevalenceOf,
};

/** The mean squared difference between the outcome and the predicted risk (Graf et al. 1999). */
export const brier: Measure = {
  name: "brier",
  about: {
    label: "Brier score",
    sentence:
      "It is the mean squared gap between the predicted risk and what happened: 0 is perfect, and lower is better.",
    citations: [GRAF_1999],
  },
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
  about: {
    label: "index of prediction accuracy",
    sentence:
      "It is the share of the Brier score saved, against giving everyone the overall risk: 1 is perfect, 0 is useless, and below 0 is harmful.",
    citations: [KATTAN_2018],
  },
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
