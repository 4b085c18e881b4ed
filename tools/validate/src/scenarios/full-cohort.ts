import { drawCohort, type Cohort, type Population } from "../population.js";
import type { Scenario } from "../scenario.js";
import { Trial } from "../trial.js";
import { COMPETING, DEPENDENT, STANDARD } from "./populations.js";

const Y1 = [{ marker: "y1" }];
const MARKERS = [{ marker: "y2" }, ...Y1];

function cohortsOf(population: Population, analyse: (trial: Trial, data: Cohort) => Promise<void>) {
  const observe: Scenario["observe"] = async (random) => {
    const trial = new Trial(population, random);
    await analyse(trial, drawCohort(population, 1000, random));
    return trial.observations;
  };
  return observe;
}

export const influence: Scenario = {
  description: "Censoring weights, with closed-form intervals.",
  runs: 2000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    await trial.evaluate("two markers", data, { scores: MARKERS, measures: ["auc", "c-harrell"] });
    const rates = ["tpr", "fpr", "ppv", "npv"].map((rate) => `${rate}@cutoff=0.5`);
    await trial.evaluate("y1", data, { scores: Y1, measures: ["prevalence", ...rates] });
    await trial.evaluate("two risks", data, { scores: [{ risk: "p2" }, { risk: "p1" }], measures: ["brier", "idi"] });
    await trial.evaluate("p1", data, { scores: [{ risk: "p1" }], measures: ["ipa", "oe", "nb@risk=0.2"] });
  }),
};

export const competing: Scenario = {
  description: "Competing events, with closed-form intervals.",
  runs: 2000,
  observe: cohortsOf(COMPETING, async (trial, data) => {
    await trial.evaluate("as controls", data, { scores: MARKERS, measures: ["auc"] });
    await trial.evaluate("as controls, p2", data, { scores: [{ risk: "p2" }], measures: ["brier", "nb@risk=0.2"] });
    await trial.evaluate("excluded", data, { scores: Y1, measures: ["auc", "fpr@cutoff=0.5"], competing: "exclude" });
  }),
};

export const resampling: Scenario = {
  description: "Censoring weights, for measures that have no closed form.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    for (const ci of ["perturb", "bootstrap"] as const) {
      const measures = ["tpr@fpr=0.2", "youden", "calibration-slope", "c-uno"];
      await trial.evaluate(`${ci}, p2`, data, { scores: [{ risk: "p2" }], measures, ci });
      await trial.evaluate(`${ci}, Cox fit`, data, { scores: [{ model: "cox:y1" }], measures: ["mrd", "brier"], ci });
    }
  }),
};

export const bands: Scenario = {
  description: "Simultaneous bands over the horizons 0.5, 0.75, 1, 1.25 and 1.5.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { at: [0.5, 0.75, 1, 1.25, 1.5], bands: true };
    await trial.evaluate("influence", data, { ...plan, scores: MARKERS });
    // A quantile needs more replicates than a standard deviation does.
    await trial.evaluate("perturb, 400 replicates", data, { ...plan, scores: Y1, ci: "perturb", replicates: 400 });
  }),
};

export const estimators: Scenario = {
  description: "The other estimators of y1's accuracy, with their default windows, under perturbation.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { scores: Y1, measures: ["auc", "tpr@fpr=0.2"], ci: "perturb" } as const;
    for (const method of ["km", "nne", "cna"] as const) await trial.evaluate(method, data, { ...plan, method });
    await trial.evaluate("model, linear", data, { ...plan, method: "model", markerFit: "linear" });
  }),
};

export const incident: Scenario = {
  description: "Incident cases of y1, with the default window, under perturbation.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { scores: Y1, cases: "incident", ci: "perturb" } as const;
    await trial.evaluate("mean rank", data, { ...plan, at: [0.1, 0.5, 1, 1.5] });
    await trial.evaluate("model", data, { ...plan, at: [1], method: "model", markerFit: "linear" });
  }),
};

export const dependent: Scenario = {
  description: "Censoring whose hazard doubles with each SD of y1.",
  runs: 1000,
  observe: cohortsOf(DEPENDENT, async (trial, data) => {
    const plan = { scores: Y1, measures: ["auc", "prevalence"] };
    await trial.evaluate("ipw", data, plan);
    await trial.evaluate("km", data, { ...plan, method: "km", ci: "none" });
    await trial.evaluate("ipw, censoring on y1", data, { ...plan, censoring: "y1", ci: "perturb" });
    for (const method of ["nne", "cna"] as const)
      await trial.evaluate(method, data, { ...plan, method, ci: "perturb" });
    const ended = {
      time: data.time.map((time) => Math.min(time, 2)),
      event: data.event.map((event, i) => event * +(data.time[i] <= 2)),
    };
    await trial.evaluate(
      "ipw, censoring on y1, study ends at 2",
      { ...data, ...ended },
      { ...plan, censoring: "y1", ci: "none" },
    );
  }),
};

export const spans: Scenario = {
  description: "The span of the kernel estimators, under the censoring of `dependent`. The default is 0.025.",
  runs: 1000,
  observe: cohortsOf(DEPENDENT, async (trial, data) => {
    for (const method of ["nne", "cna"] as const) {
      for (const span of [0.0125, 0.025, 0.035, 0.05, 0.1]) {
        await trial.evaluate(`${method}, span ${span}`, data, { scores: Y1, at: [1, 3], method, span, ci: "none" });
      }
    }
  }),
};

export const windows: Scenario = {
  description: "Other intervals for `nne`, under the censoring of `dependent`.",
  runs: 1000,
  observe: cohortsOf(DEPENDENT, async (trial, data) => {
    const plan = { scores: Y1, measures: ["auc", "prevalence"], method: "nne" } as const;
    await trial.evaluate("bootstrap", data, { ...plan, ci: "bootstrap" });
    await trial.evaluate("perturb, span 0.05", data, { ...plan, ci: "perturb", span: 0.05 });
  }),
};
