import { evaluate } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { accuracyText } from "../text/accuracy.js";

/** `tdroc evaluate`. */
export const evaluateCommand = defineCommand({
  name: "evaluate",
  summary: "accuracy of one or more scores, and their differences",
  description:
    "Measures how well each score predicts the event by each horizon, with intervals, and compares each score with " +
    "the first. A row with a missing value in any column in use is left out of all scores alike.",
  arguments: [FILE],
  examples: {
    "Compare two markers at one and five years; low albumin means high risk": `tdroc evaluate ${PBC} --marker bili --marker=-albumin --at 365,1826`,
    "Sensitivity and predictive value of a cutoff, with transplant as a competing event":
      "tdroc evaluate pbc.csv --time time --event status --cause 2 --marker bili --at 1826 --measure tpr@cutoff=2,ppv@cutoff=2",
    "Does bilirubin add to age? Cross-validated, as CSV": `tdroc evaluate ${PBC} --model cox:age --model 'cox:age+log(bili)' --at 1826 --measure auc,brier --out added.csv`,
  },
  async run(options, file) {
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, evaluate);
    await output.write(result, { text: () => accuracyText(result) });
  },
});
