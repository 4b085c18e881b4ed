import { markerSheet, screen } from "@tdroc/evaluate/internal";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { screenText } from "../text/screen.js";

/** `tdroc screen`. */
export const screenCommand = defineCommand({
  name: "screen",
  summary: "AUC and hazard ratio of thousands of markers, with false discovery rates",
  description:
    "Gives each marker its AUC and its Cox hazard ratio, on its own complete rows, with Benjamini and Hochberg's q. " +
    "The table shows the best few, and the CSV has a line for each marker. To combine markers, use `--model " +
    "'lasso:columns(SET)'` or `--top` in `evaluate`, which repeat the choice in every fold.",
  arguments: [FILE],
  examples: {
    "Some columns, by name or pattern": `tdroc screen ${PBC} --markers 'bili,alb*,pro*' --at 1826`,
    "Adjusted for age, with every marker in a file": `tdroc screen ${PBC} --markers 'bili,alb*,pro*' --at 1826 --adjust age --out markers.csv`,
  },
  async run(options, file) {
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, screen);
    await output.write(result, { text: () => screenText(result), sheet: () => markerSheet(result) });
  },
});
