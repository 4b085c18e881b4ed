import { designSimulate, respellResult } from "@tdroc/evaluate/internal";
import { defineCommand } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { runJob } from "../running.js";
import { simulationText } from "../text/simulation.js";

const COHORTS = "--cohort 2000 --hr 3,1.5 --correlation 0.5 --censor 0.5:2 --at 1";

/** `tdroc design simulate`. */
export const designSimulateCommand = defineCommand({
  name: "design simulate",
  summary: "bias, precision and coverage of a design, against the full cohort",
  description:
    "Simulates cohorts, and analyses each in full and under the design. Scores, strata and matching may use the " +
    "columns `y1` and `y2`, which are standard normal markers, and `z1` and `z2`, which are 1 where those are above 0. " +
    "The hazard is RATE × H1^y1 × H2^y2. Each model's coefficients are reported beside the measures.",
  arguments: [],
  examples: {
    "What is lost with two matched controls for each case?": `tdroc design simulate ${COHORTS} --design ncc --controls 2 --match z2 --model cox:y1 --measure auc,mrd --runs 100 --ci none`,
    "Do the intervals for two markers and their difference keep their level?": `tdroc design simulate ${COHORTS} --design cch --size 300 --marker y1 --marker y2 --runs 100`,
  },
  async run(options) {
    const plan = planOf(options);
    const output = openOutput(options);
    const result = respellResult(await runJob(options, (run) => designSimulate(plan, run)), "flag");
    await output.write(result, { text: () => simulationText(result) });
  },
});
