import { designAllocate } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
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
  examples: {
    "Which 150 subjects tell most about the five-year AUC of bilirubin?": `tdroc design allocate ${PBC} --marker bili --at 1826 --strata hepato --size 150`,
    "The same for a hazard ratio, with every case sampled": `tdroc design allocate ${PBC} --model 'cox:age+albumin' --measure coef@term=albumin --strata hepato --size 200 --all-cases`,
  },
  async run(options, file) {
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, designAllocate);
    await output.write(result, { text: () => allocationText(result) });
  },
});
