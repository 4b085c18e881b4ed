import { lazy } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { evaluate, fit, type Plan } from "@tdroc/evaluate";
import { drawCohort, riskBy, type Population } from "../population.js";
import { observeRows, referenceValues } from "../reference.js";
import type { Scenario } from "../scenario.js";
import { observationOf, OUTCOME } from "../trial.js";
import { STANDARD } from "./populations.js";

const POPULATION: Population = { ...STANDARD, markers: 6, columns: {} };
/** The hazard bends in y1 and depends on y2 at both ends, which no linear model follows. */
const BENT: Population = { ...POPULATION, hazard: (y1, y2) => 0.07 * Math.exp(1.2 * Math.min(y1, 1) + 0.3 * y2 ** 2) };
const MODELS = [
  { model: "cox:y2+y6", label: "small" },
  { model: "cox:y1+y3+y4+y5+y6", label: "large" },
];
const MEASURES = ["auc", "tpr@fpr=0.2", "brier", "mrd", "nb@risk=0.2", "oe", "calibration-slope", "ici"];
const POINTS = 4000;

/** Each of many subjects twice, as a case and as a control, weighted by the chance of being so. */
function idealCohort(population: Population) {
  const drawn = drawCohort(population, POINTS, randomStreams(1)(0));
  const twice = (value: (i: number, isCase: boolean) => number) =>
    Float64Array.from({ length: 2 * POINTS }, (_, k) => value(k % POINTS, k < POINTS));
  const riskOf = (i: number) => riskBy(1, population.hazard(drawn.y1[i], drawn.y2[i]));
  return {
    ...Object.fromEntries(Object.entries(drawn).map(([name, values]) => [name, twice((i) => values[i])])),
    time: twice((_, isCase) => (isCase ? 0.5 : 2)),
    event: twice((_, isCase) => +isCase),
    chance: twice((i, isCase) => (isCase ? riskOf(i) : 1 - riskOf(i))),
  };
}

function validated(
  description: string,
  population: Population,
  sizes: readonly number[],
  options: Partial<Plan> = {},
): Scenario {
  const ideal = lazy(() => idealCohort(population));
  return {
    description: `${description} The true values are those of the models that were fitted to each cohort.`,
    runs: 600,
    async observe(random) {
      const observations = [];
      for (const size of sizes) {
        const data = drawCohort(population, size, random);
        const scores = [];
        for (const score of MODELS) {
          const fitted = await fit(data, { ...OUTCOME, at: undefined, scores: [score], ci: "none" });
          scores.push({ saved: fitted.save({ exact: true }), label: score.label });
        }
        const truths = await referenceValues(ideal(), { ...OUTCOME, scores, measures: MEASURES, weights: "chance" });
        const plan = { ...OUTCOME, scores: MODELS, measures: MEASURES, seed: random.below(2 ** 32), replicates: 200 };
        observations.push(...observeRows(`n = ${size}`, (await evaluate(data, { ...plan, ...options })).rows, truths));
      }
      return observations;
    },
  };
}

const youdenOfNoise: Scenario = {
  description: "The Youden index of a marker that has no bearing on the outcome.",
  runs: 1000,
  async observe(random) {
    const observations = [];
    for (const size of [100, 400]) {
      const plan = { ...OUTCOME, scores: [{ marker: "y3" }], measures: ["youden"], seed: random.below(2 ** 32) };
      const { rows } = await evaluate(drawCohort(POPULATION, size, random), plan);
      observations.push(observationOf(`n = ${size}`, "youden", rows[0], 0));
    }
    return observations;
  },
};

export const VALIDATED: Record<string, Scenario> = {
  "cross-validation": validated("Cox models of 2 and 5 terms.", POPULATION, [150, 500]),
  "wrong-model": validated("The same models, of a hazard that they cannot follow.", BENT, [300]),
  optimism: validated("The same models, corrected by the bootstrap.", POPULATION, [300], { validate: "bootstrap" }),
  "youden-of-noise": youdenOfNoise,
};
