import { designAllocate } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { DESIGN, ESTIMATOR, HORIZONS, INPUT, INTERVALS, MEASURES, MODELS, OUTPUT, SCORES } from "../options/groups.js";
import { choice, integer, toggle } from "../options/kinds.js";
import { group, required } from "../options/option.js";
import { COHORT_OUTCOME } from "../options/planning.js";
import { openOutput } from "../output.js";
import { scoredPlanOf } from "../plan.js";
import { allocationText } from "../text/allocation.js";

/** `tdroc design allocate`. */
export const designAllocateCommand = defineCommand({
  name: "design allocate",
  summary: "share a case-cohort sample among strata, for the most precise estimate",
  description:
    "Finds how many to sample from each stratum so that one measure of one score has the least variance, and what " +
    "that gains over sampling all strata alike. FILE has the score, or a stand-in for it, for everybody; or else it " +
    "has the score in a pilot sample.",
  arguments: [FILE],
  options: {
    ...COHORT_OUTCOME,
    ...group("Sample to plan", {
      size: required(integer("N", "the number of subjects to measure, cases included")),
      strata: { ...DESIGN.strata, help: "the columns that, with case status, define the strata" },
      allCases: toggle("sample every case, whatever the optimum"),
      at: { ...HORIZONS.at, help: "the horizon, in the unit of the follow-up times" },
      measure: { ...MEASURES.measure, help: "one measure of `tdroc evaluate` (default `auc`), or `coef@term=NAME`" },
    }),
    ...group("Pilot", {
      design: choice("cch", ["cch"], "the score is known only in a case-cohort sample, drawn within the same strata"),
      sampled: DESIGN.sampled,
    }),
    ...SCORES,
    ...ESTIMATOR,
    ...MODELS,
    ...group("Spread within the strata", {
      ci: choice(
        "KIND",
        ["auto", "influence", "perturb"],
        "`influence`, `perturb`, or `auto` (default): a closed form if there is one",
      ),
      replicates: integer("B", "the number of replicates for each stratum (default 1000)"),
      seed: INTERVALS.seed,
    }),
    ...INPUT,
    ...OUTPUT,
  },
  examples: {
    "Which 150 subjects tell most about the five-year AUC of bilirubin?": `tdroc design allocate ${PBC} --marker bili --at 1826 --strata hepato --size 150`,
    "The same for a hazard ratio, with every case sampled": `tdroc design allocate ${PBC} --model 'cox:age+albumin' --measure coef@term=albumin --strata hepato --size 200 --all-cases`,
  },
  async run(options, file) {
    const plan = scoredPlanOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, designAllocate);
    await output.write(result, { text: () => allocationText(result) });
  },
});
