import { gather, positionsWhere } from "@tdroc/core/internal";
import { drawCohort, riskBy, type Population } from "../population.js";
import type { Scenario } from "../scenario.js";
import { Trial } from "../trial.js";
import { DEPENDENT } from "./populations.js";

const hazard = (y1: number) => 0.3 * 3 ** y1;
const STEEP: Population = {
  correlation: 0,
  hazard,
  followUp: [1.6, 4],
  columns: { p1: (y1) => riskBy(1, hazard(y1)) },
};
const TRUE_RISK = [{ risk: "p1" }];

/** Who is under observation, and when. */
export const OBSERVATION: Readonly<Record<string, Scenario>> = {
  "entry-estimators": {
    description: "Every estimator under entry at max(0, U(−0.4, 1.6)), with a hazard of 0.3 × 3^y1.",
    runs: 500,
    async observe(random) {
      const cohort = drawCohort(STEEP, 1300, random);
      const entry = cohort.time.map(() => Math.max(0, 2 * random.uniform() - 0.4));
      const seen = positionsWhere(entry.length, (i) => entry[i] < cohort.time[i]);
      const data = Object.fromEntries(
        Object.entries({ ...cohort, entry }).map(([name, column]) => [name, gather(column, seen)]),
      );
      const trial = new Trial(STEEP, random);
      const plan = { scores: TRUE_RISK, entry: "entry", measures: ["auc", "prevalence"] };
      for (const method of ["ipw", "model"] as const) await trial.evaluate(method, data, { ...plan, method });
      for (const method of ["km", "nne", "cna"] as const)
        await trial.evaluate(method, data, { ...plan, method, ci: "none" });
      return trial.observations;
    },
  },
  "censoring-rules": {
    description: "`--censoring auto` and `y1`, and Cox calibration, where censoring doubles with each SD of y1.",
    runs: 500,
    async observe(random) {
      const [data, trial] = [drawCohort(DEPENDENT, 1000, random), new Trial(DEPENDENT, random)];
      for (const censoring of ["auto", "y1"]) {
        await trial.evaluate(censoring, data, {
          scores: TRUE_RISK,
          censoring,
          measures: ["auc", "prevalence", "c-uno"],
        });
      }
      await trial.evaluate("cox", data, { scores: TRUE_RISK, calibration: "cox", measures: ["calibration-slope"] });
      return trial.observations;
    },
  },
};
