import { survival, type SurvivalPlan } from "@tdroc/evaluate";
import { drawCohort, type Population } from "../population.js";
import type { Observation, Scenario } from "../scenario.js";
import { observationOf, OUTCOME } from "../trial.js";
import { sampleOf } from "./two-phase.js";

const [LOW, HIGH] = [0.5, 1];

/** The hazard doubles above y1 = 0, and y2 has no bearing on anything. */
const STEPPED: Population = { correlation: 0, hazard: (y1) => (y1 > 0 ? HIGH : LOW), followUp: [0.3, 2.5] };
const RIVALLED: Population = { ...STEPPED, competing: () => 0.4 };

export const riskGroups: Scenario = {
  description:
    "Two groups whose hazards are 0.5 and 1. For `log-rank`, the tertiles of a useless marker are tested, and " +
    "coverage is the share not rejected. Cohorts have 150 subjects, or 600 if they are sampled.",
  runs: 2000,
  observe(random) {
    const studies = [STEPPED, RIVALLED].flatMap((population) => {
      const cohort = drawCohort(population, 150, random);
      const w = cohort.y1.map(() => 0.25 + random.exponential());
      const large = drawCohort(population, 600, random);
      return Object.entries({
        plain: { data: cohort, plan: {} },
        weights: { data: { ...cohort, w }, plan: { weights: "w" } },
        cch: sampleOf(large, { design: "cch", sizes: { case: 90, noncase: 90 } }, random),
        ncc: sampleOf(large, { design: "ncc", controls: 1, caseFraction: 0.3 }, random),
      }).map(([name, study]) => ({ name: population.competing ? `${name}, competing` : name, population, ...study }));
    });
    const observations = studies.flatMap(({ name, population, data, plan }): Observation[] => {
      const rowsOf = (more: Partial<SurvivalPlan>) => survival(data, { ...OUTCOME, ...plan, ...more }).rows;
      const any = HIGH + (population.competing?.(0, 0) ?? 0);
      const truths: Record<string, number> = {
        incidence: (HIGH / any) * -Math.expm1(-any),
        median: -Math.log(1 - any / HIGH / 2) / any,
        "hazard-ratio": HIGH / LOW,
      };
      const high = rowsOf({ scores: [{ marker: "y1" }], split: [0] }).filter(({ group }) => group === "high");
      const p = rowsOf({ scores: [{ marker: "y2" }], split: "tertiles" }).at(-1)?.p;
      return [
        ...high
          .filter(({ measure }) => measure in truths)
          .map((row) => observationOf(name, row.measure, { upper: Infinity, ...row }, truths[row.measure])),
        { analysis: name, measure: "log-rank", covers: p === undefined ? undefined : p > 0.05 },
      ];
    });
    return Promise.resolve(observations);
  },
};
