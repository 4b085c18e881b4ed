import type { About } from "@tdroc/core";
import { scoreLevels, upperWindows } from "@tdroc/survival";
import { HEAGERTY_2000 } from "../citations.js";
import type { Estimator } from "../masses.js";
import { windowMasses } from "./window-masses.js";

/**
 * Bayes' rule on the Kaplan–Meier curve of everyone at or above each score (Heagerty, Lumley and Pepe 2000). A score's
 * mass is what it adds to the expected count in each state. That can be negative, so the ROC curve can turn back.
 */
export const kmEstimator: Estimator = (scored, horizons, populationOf) => {
  const buffers = scored.buffers.child("km");
  const population = populationOf?.();
  const levels = scoreLevels(scored.ranking(), population ?? scored.weights, buffers);
  const { weights } = levels;
  const toShares = (chances: Float64Array) => {
    for (let k = weights.length - 1, weightAbove = 0, chanceAbove = 0; k >= 0; k--) {
      const chance = chances[k];
      chances[k] = chance + (weightAbove * (chance - chanceAbove)) / weights[k];
      weightAbove += weights[k];
      chanceAbove = chance;
    }
  };
  return windowMasses(scored, upperWindows(levels, buffers), horizons, {
    rule: "kaplan-meier",
    population,
    buffers,
    toShares,
  });
};

export function aboutKm({ competing }: { readonly competing?: string }): About {
  const curves = `${competing ? "Aalen–Johansen" : "Kaplan–Meier"} curves`;
  const sentence = `Accuracy was estimated from ${curves} of the subjects above each cutoff.`;
  return { label: `${curves} above each cutoff`, sentence, citations: [HEAGERTY_2000] };
}
