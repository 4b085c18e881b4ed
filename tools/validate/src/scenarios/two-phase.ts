import { readOutcome, toTable, type Columns } from "@tdroc/core";
import type { Random } from "@tdroc/core/random";
import { drawSample, type SampleOptions } from "@tdroc/designs";
import type { DesignPlan } from "@tdroc/evaluate";
import { drawCohort, type Cohort } from "../population.js";
import type { Scenario } from "../scenario.js";
import { OUTCOME, Trial } from "../trial.js";
import { SCENARIO_A } from "./populations.js";

/** A cohort, and the options that say how it was sampled. */
export interface Study {
  readonly data: Columns;
  readonly plan: DesignPlan;
}

/** The cohort as a study would hold it, with y1 known only in the sample. */
export function sampleOf(cohort: Cohort, options: SampleOptions, random: Random): Study {
  const table = toTable(cohort);
  const { sampled, subcohort, set } = drawSample(table, readOutcome(table, OUTCOME).cohort, options, random);
  const { design, strata, match } = options;
  const y1 = cohort.y1.map((value, i) => (sampled[i] ? value : NaN));
  return {
    data: { ...cohort, y1, sampled, ...(subcohort && { subcohort }), ...(set && { set }) },
    plan: { design, strata, match, sampled: "sampled", subcohort: subcohort && "subcohort", set: set && "set" },
  };
}

/** The coefficient of a model of y1, and the accuracy that its own risks imply. */
async function fitAndEvaluate(
  trial: Trial,
  analysis: string,
  { data, plan }: Study,
  kind: string,
  measures: string[],
): Promise<void> {
  const options = { ...plan, scores: [{ model: `${kind}:y1` }], ci: "none" as const };
  await trial.fit(analysis, data, options);
  await trial.evaluate(analysis, data, { ...options, method: "model", measures });
}

const RATES = [0.05, 0.25].flatMap((risk) => ["tpr", "fpr", "ppv", "npv"].map((rate) => `${rate}@risk=${risk}`));

export const scenarioA: Scenario = {
  description:
    "The two-phase studies of Zheng (2015), in cohorts of 5,000. Within z2, ncc has 2 controls for each case, and cch 1.5 non-cases.",
  runs: 1000,
  baseline: "full",
  async observe(random) {
    const trial = new Trial(SCENARIO_A, random);
    const data = drawCohort(SCENARIO_A, 5000, random);
    const studies = {
      full: { data, plan: {} },
      ncc: sampleOf(data, { design: "ncc", controls: 2, match: ["z2"] }, random),
      cch: sampleOf(data, { design: "cch", controls: 1.5, strata: ["z2"] }, random),
    };
    const measures = ["auc", "mrd", "nb@risk=0.1455", ...RATES, "pcf@fraction=0.2", "pnf@fraction=0.85"];
    for (const [name, study] of Object.entries(studies)) {
      await fitAndEvaluate(trial, name, study, "cox", measures);
    }
    return trial.observations;
  },
};

export const npmle: Scenario = {
  description:
    "The full-likelihood fit against the weighted one, in cohorts of 1,000 with one unmatched control for each case.",
  runs: 1000,
  baseline: "cox",
  async observe(random) {
    const trial = new Trial(SCENARIO_A, random);
    const study = sampleOf(drawCohort(SCENARIO_A, 1000, random), { design: "ncc", controls: 1 }, random);
    const measures = ["auc", "mrd", "tpr@risk=0.25", "fpr@risk=0.25"];
    for (const kind of ["cox", "npmle"]) await fitAndEvaluate(trial, kind, study, kind, measures);
    return trial.observations;
  },
};
