import type { SavedScore } from "@tdroc/evaluate";
import { accountForRows, withSavedUnit } from "@tdroc/evaluate/internal";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { usageError } from "../failure.js";
import { sheetBeside } from "../formats/csv.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { predictColumns, predictRows } from "../predictions.js";
import { facts } from "../text/grid.js";
import { leftOutText } from "../text/preamble.js";
import { subjectGrid } from "../text/subjects.js";
import { thousands } from "../text/words.js";

/** `tdroc predict`. */
export const predictCommand = defineCommand({
  name: "predict",
  summary: "scores and risks of new subjects, from a saved model",
  description:
    "Gives each subject's score and risk of the event by each horizon. The table and the CSV keep the columns of " +
    "FILE beside them, and the JSON has tidy rows. FILE needs no outcome.",
  arguments: [FILE],
  examples: {
    "Fit and save a model": `tdroc fit ${PBC} --model 'cox:age+log(bili)+albumin' --save model.json`,
    "Add each subject's risks at one and five years to a file":
      "tdroc predict pbc.csv --load model.json --at 365,1826 --out risks.csv",
  },
  async run(options, file) {
    const { scores, ...others } = planOf(options);
    if (scores.length > 1) throw usageError("--load is given twice. Give it once.");
    const plan = withSavedUnit({ ...others, ...(scores[0] as SavedScore) });
    const output = openOutput(options, file);
    if (output.format === "json") {
      const { result } = await analyse(file, options, plan, predictRows);
      return output.write(result, { text: () => [] });
    }
    const { table, result } = await analyse(file, { ...options, keepAll: true }, plan, predictColumns);
    const added = result.columns;
    await output.write(result, {
      sheet: () => sheetBeside(table, added),
      text: () => [
        facts({
          Model: `${plan.label}. A higher score means a higher risk; risk_T is the chance of the event by time T.`,
          Rows: accountForRows(result.counts, result.settings).rows,
          Subjects: `${thousands(result.n + result.counts.leftOut)}.`,
          "No result": leftOutText(result),
        }),
        subjectGrid(table, new Map([...added].filter(([name]) => name !== "reason"))),
      ],
    });
  },
});
