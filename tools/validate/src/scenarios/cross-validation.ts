import type { Random } from "@tdroc/core/random";
import { evaluate, fit } from "@tdroc/evaluate";
import { drawCohort, riskBy, type Population } from "../population.js";
import type { Observation, Scenario } from "../scenario.js";
import { observationOf, OUTCOME, REPLICATES } from "../trial.js";
import { trueAccuracy } from "../truth.js";
import { STANDARD } from "./populations.js";

/** Only y1 matters. A Cox fit is unchanged by a rotation of its terms, so this stands for any spread of the effect. */
const POPULATION: Population = { ...STANDARD, markers: 5, correlation: 0 };

export const crossValidation: Scenario = {
  description: "A Cox model of 5 terms. The true value is that of the model fitted to each cohort.",
  runs: 1000,
  async observe(random) {
    const observations = [];
    for (const size of [125, 250, 500, 1000]) observations.push(...(await observeFit(POPULATION, size, random)));
    return observations;
  },
};

async function observeFit(population: Population, size: number, random: Random): Promise<Observation[]> {
  const data = drawCohort(population, size, random);
  const terms = Array.from({ length: population.markers ?? 2 }, (_, k) => `y${k + 1}`);
  const plan = { ...OUTCOME, scores: [{ model: `cox:${terms.join("+")}` }] };

  const fitted = (await fit(data, { ...plan, ci: "none" })).rows;
  const estimatesOf = (name: string) => fitted.flatMap((row) => (row.measure === name ? (row.estimate ?? NaN) : []));
  const [coefficients, [firstRisk]] = [estimatesOf("coef"), estimatesOf("risk")];
  const firstScore = coefficients.reduce((total, coefficient, k) => total + coefficient * data[terms[k]][0], 0);
  const baseline = -Math.log1p(-firstRisk) / Math.exp(firstScore);
  // The terms without an effect add up to one normal variable.
  const [signal, noise] = [coefficients[0], Math.hypot(...coefficients.slice(1))];
  const score = (y1: number, y2: number) => riskBy(1, baseline * Math.exp(signal * y1 + noise * y2));
  const truthOf = trueAccuracy(population, { score, time: 1, lattice: "coarse" });

  const draws = { replicates: REPLICATES, seed: random.below(2 ** 32) };
  const { rows } = await evaluate(data, { ...plan, ...draws, measures: ["auc", "brier", "mrd"] });
  return rows.map((row) => observationOf(`n = ${size}`, row.measure, row, truthOf(row.measure)));
}
