import type { About } from "@tdroc/core";
import type { Estimator, MassPullBack } from "../masses.js";

/** Trusts the predicted risks: each subject is a case to the extent of its own risk. */
export function modelEstimator(separatesCompeting: boolean): Estimator {
  return (scored, _, population) => (horizon) => {
    const { cohort, buffers } = scored;
    const weights = population?.() ?? scored.weights;
    const risk = scored.risk(horizon);
    const cases = buffers.get("model cases", cohort.size);
    const others = buffers.get("model others", cohort.size);
    for (let i = 0; i < cases.length; i++) {
      cases[i] = weights[i] * risk[i];
      others[i] = weights[i] - cases[i];
    }
    if (!separatesCompeting || !cohort.hasCompeting) return { cases, eventFree: others };

    const free = scored.eventFree(horizon);
    const eventFree = buffers.get("model eventFree", cohort.size);
    for (let i = 0; i < cases.length; i++) {
      eventFree[i] = weights[i] * free[i];
      others[i] -= eventFree[i];
    }
    return { cases, competing: others, eventFree };
  };
}

/** The masses are p·r and p·(1 − r), for the population weight p. */
export const pullBackModel: MassPullBack = ({ risk }, { viaMasses, viaCases, byRisk }, stages) => {
  if (!viaCases) return false;
  for (let i = 0; byRisk && i < risk.length; i++) {
    if (risk[i] > 0 && risk[i] < 1) byRisk[i] += viaCases[i] / risk[i] - viaMasses[i] / (1 - risk[i]);
  }
  stages.population(viaCases);
  stages.population(viaMasses);
  return true;
};

export function aboutModel(): About {
  const sentence = "Accuracy was estimated from each subject's modelled risk, which assumes that the model is right.";
  return { label: "the modelled risks", sentence };
}
