import type { Columns } from "@tdroc/core";
import type { Random } from "@tdroc/core/random";
import type { SampleOptions } from "@tdroc/designs";
import { fit } from "@tdroc/evaluate";
import { drawCohort, riskBy, type Cohort } from "../population.js";
import type { Scenario } from "../scenario.js";
import { observationOf, OUTCOME, REPLICATES, Trial } from "../trial.js";
import { SCENARIO_A } from "./populations.js";
import { sampleOf, type Study } from "./two-phase.js";

const MEASURES = ["auc", "tpr@cutoff=0.5", "ppv@cutoff=0.5", "prevalence"];

/** A marker's accuracy, and for each kind of model its coefficient and the risk of a subject whose y1 is near 1. */
async function analyse(trial: Trial, name: string, { data, plan }: Study, kinds = ["cox"]): Promise<void> {
  await trial.evaluate(name, data, { ...plan, scores: [{ marker: "y1" }], measures: MEASURES });
  const y1 = Array.from(data.y1, Number);
  for (const kind of kinds) {
    const { rows } = await fit(data, { ...OUTCOME, ...plan, scores: [{ model: `${kind}:y1` }] });
    const distance = ({ row = 0 }) => Math.abs(y1[row - 1] - 1);
    const [near] = rows.filter(({ measure }) => measure === "risk").sort((a, b) => distance(a) - distance(b));
    trial.observations.push(
      observationOf(name, `coef of ${kind}`, rows[0], Math.log(3)),
      observationOf(name, `risk of ${kind}`, near, riskBy(1, SCENARIO_A.hazard(y1[(near.row ?? 0) - 1], 0))),
    );
  }
}

function scenario(
  description: string,
  runs: number,
  observe: (trial: Trial, draw: (size: number, options: SampleOptions) => Study, random: Random) => Promise<void>,
): Scenario {
  return {
    description,
    runs,
    async observe(random) {
      const trial = new Trial(SCENARIO_A, random);
      await observe(trial, (size, options) => sampleOf(drawCohort(SCENARIO_A, size, random), options, random), random);
      return trial.observations;
    },
  };
}

/** The file of a case-cohort study that lists only the sampled. */
function withoutCohort({ data, plan }: Study): Study {
  const { sampled, z2 } = data as Cohort;
  const kept = Object.entries(data).map(([name, column]) => [name, Array.from(column).filter((_, i) => sampled[i])]);
  const high = z2.reduce((count, value) => count + value, 0);
  const cohortSize = plan.strata ? { 0: z2.length - high, 1: high } : z2.length;
  return { data: Object.fromEntries(kept) as Columns, plan: { ...plan, sampled: undefined, cohortSize } };
}

export const caseCohort = scenario(
  "Case-cohort studies of 1,200: with a subcohort of 360, or with 1.5 non-cases for each case within z2.",
  1000,
  async (trial, draw) => {
    await analyse(trial, "subcohort", draw(1200, { design: "cch", size: 360 }), ["cox", "prentice", "self-prentice"]);
    await analyse(trial, "stratified", draw(1200, { design: "cch", controls: 1.5, strata: ["z2"] }));
  },
);

export const sampleOnly = scenario(
  "Case-cohort files without their cohort: of 1,200 with a subcohort of 240 or 1.5 non-cases for each case within z2, " +
    "and of 300 with a subcohort of 80.",
  1000,
  async (trial, draw) => {
    await analyse(trial, "subcohort", withoutCohort(draw(1200, { design: "cch", size: 240 })), ["cox", "prentice"]);
    await analyse(trial, "stratified", withoutCohort(draw(1200, { design: "cch", controls: 1.5, strata: ["z2"] })));
    await analyse(trial, "small", withoutCohort(draw(300, { design: "cch", size: 80 })));
  },
);

export const augment = scenario(
  "One non-case or control for each case, with weights raked to y2 and the time, in cohorts of 1,200 and 400.",
  1000,
  async (trial, draw) => {
    for (const design of ["cch", "ncc"] as const) {
      for (const size of [1200, 400]) {
        const { data, plan } = draw(size, { design, controls: 1 });
        await analyse(trial, `${design}, N = ${size}`, { data, plan: { ...plan, augment: "y2+time" } });
      }
    }
  },
);

export const nestedCaseControl = scenario(
  "Nested case-control studies: of 1,200 with 2 controls matched on z2, or with 1 control for half of the cases; and of " +
    "300 with 2 controls.",
  1000,
  async (trial, draw) => {
    await analyse(trial, "matched", draw(1200, { design: "ncc", controls: 2, match: ["z2"] }), ["cox", "clogit"]);
    await analyse(trial, "half", draw(1200, { design: "ncc", controls: 1, caseFraction: 0.5 }), ["cox", "clogit"]);
    await analyse(trial, "small", draw(300, { design: "ncc", controls: 2 }), ["cox", "clogit"]);
  },
);

export const npmleCoverage = scenario(
  "The full-likelihood fit in cohorts of 400, with one non-case or control for each case.",
  400,
  async (trial, draw) => {
    for (const design of ["cch", "ncc"] as const) {
      const { data, plan } = draw(400, { design, controls: 1 });
      const options = { ...plan, scores: [{ model: "npmle:y1" }], replicates: REPLICATES };
      await trial.fit(design, data, options);
      await trial.evaluate(design, data, { ...options, measures: ["auc", "mrd", "prevalence", "tpr@risk=0.25"] });
    }
  },
);
