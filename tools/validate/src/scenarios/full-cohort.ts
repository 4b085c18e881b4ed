import { drawCohort, type Cohort, type Population } from "../population.js";
import type { Scenario } from "../scenario.js";
import { REPLICATES, Trial } from "../trial.js";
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
  description: "1,000 subjects, against true values from numerical integration.",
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
  description: "1,000 subjects with a competing event, against true values from numerical integration.",
  runs: 2000,
  observe: cohortsOf(COMPETING, async (trial, data) => {
    await trial.evaluate("as controls", data, { scores: MARKERS, measures: ["auc"] });
    await trial.evaluate("as controls, p2", data, { scores: [{ risk: "p2" }], measures: ["brier", "nb@risk=0.2"] });
    await trial.evaluate("excluded", data, { scores: Y1, measures: ["auc", "fpr@cutoff=0.5"], competing: "exclude" });
  }),
};

export const resampling: Scenario = {
  description: "`--ci perturb` and `--ci bootstrap` in place of closed forms, with 1,000 subjects.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { scores: [{ risk: "p2" }], measures: ["auc", "tpr@fpr=0.2", "brier"], replicates: REPLICATES };
    for (const ci of ["perturb", "bootstrap"] as const) await trial.evaluate(ci, data, { ...plan, ci });
  }),
};

export const bands: Scenario = {
  description: "Simultaneous bands over the horizons 0.5, 0.75, 1, 1.25 and 1.5, with 1,000 subjects.",
  runs: 1000,
  observe: cohortsOf(STANDARD, (trial, data) =>
    trial.evaluate("band", data, { scores: MARKERS, at: [0.5, 0.75, 1, 1.25, 1.5], bands: true }),
  ),
};

export const estimators: Scenario = {
  description: "The other estimators of y1's accuracy, with their default windows, and 1,000 subjects.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { scores: Y1, measures: ["auc", "tpr@fpr=0.2"] };
    for (const method of ["km", "nne", "cna"] as const)
      await trial.evaluate(method, data, { ...plan, method, replicates: REPLICATES });
    await trial.evaluate("model, linear", data, { ...plan, method: "model", markerFit: "linear" });
  }),
};

export const incident: Scenario = {
  description: "Incident cases of y1, with the default window, and 1,000 subjects.",
  runs: 1000,
  observe: cohortsOf(STANDARD, async (trial, data) => {
    const plan = { scores: Y1, cases: "incident", replicates: REPLICATES } as const;
    await trial.evaluate("mean rank", data, { ...plan, at: [0.1, 0.5, 1, 1.5] });
    await trial.evaluate("model", data, { ...plan, at: [1], method: "model", markerFit: "linear" });
  }),
};

export const dependent: Scenario = {
  description:
    "Other estimators where censoring doubles with each SD of y1, with 1,000 subjects. Marginal weights and `km` " +
    "assume that it does not. By time 3, hardly anyone with a high score is still followed.",
  runs: 1000,
  observe: cohortsOf(DEPENDENT, async (trial, data) => {
    const plan = { scores: Y1, measures: ["auc", "prevalence"] };
    await trial.evaluate("marginal weights", data, { ...plan, censoring: "marginal" });
    await trial.evaluate("km", data, { ...plan, method: "km", ci: "none" });
    for (const method of ["nne", "cna"] as const) {
      await trial.evaluate(method, data, { ...plan, method, replicates: REPLICATES });
      await trial.evaluate(method, data, { scores: Y1, at: [3], method, ci: "none" });
    }
  }),
};
