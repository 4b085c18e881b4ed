import { GRAF_1999, LAMBERT_2016 } from "../citations.js";
import type { SummaryMeasure } from "../measure.js";
import { auc } from "./auc.js";
import { brier, prevalence } from "./prediction-error.js";

/** The mean AUC over the horizons, each weighted by the cases that arise since the one before (Lambert and Chevret 2016). */
export const integratedAuc: SummaryMeasure = {
  name: "integrated-auc",
  about: {
    label: "integrated AUC",
    sentence: "It is the mean AUC over the horizons, weighted by when cases arise.",
    citations: [LAMBERT_2016],
  },
  range: [0, 1],
  better: "higher",
  reads: "cohort",
  parts: [auc, prevalence],
  summarise: ([areas, incidence]) =>
    areas.reduce((sum, area, k) => sum + area * (incidence[k] - (incidence[k - 1] ?? 0)), 0) /
    incidence[incidence.length - 1],
};

/** The mean Brier score from the first horizon to the last, by the trapezoid rule (Graf et al. 1999). */
export const integratedBrier: SummaryMeasure = {
  name: "integrated-brier",
  about: {
    label: "integrated Brier score",
    sentence: "It is the mean Brier score over the horizons, and lower is better.",
    citations: [GRAF_1999],
  },
  range: [0, 1],
  better: "lower",
  reads: "cohort",
  needs: ["risk"],
  parts: [brier],
  summarise: ([scores], horizons) =>
    scores.slice(1).reduce((sum, score, k) => sum + (score + scores[k]) * (horizons[k + 1] - horizons[k]), 0) /
    (2 * (horizons[horizons.length - 1] - horizons[0])),
};
