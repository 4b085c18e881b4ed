import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { readText } from "../files/read.js";
import { sheetBeside } from "../formats/csv.js";
import { HORIZONS, INPUT, MODELS, OUTPUT } from "../options/groups.js";
import { text } from "../options/kinds.js";
import { group, required } from "../options/option.js";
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
  options: {
    ...group("Model", {
      load: required(text("FILE", "a model from `tdroc fit --save`")),
      at: required(HORIZONS.at),
      plugin: MODELS.plugin,
    }),
    ...INPUT,
    ...OUTPUT,
  },
  examples: {
    "Fit and save a model": `tdroc fit ${PBC} --model 'cox:age+log(bili)+albumin' --save model.json`,
    "Add each subject's risks at one and five years to a file":
      "tdroc predict pbc.csv --load model.json --at 365,1826 --out risks.csv",
  },
  async run(options, file) {
    const plan = { ...planOf(options, "load"), saved: readText(options.load), label: options.load };
    const output = openOutput(options, file, options.load);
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
          Model: `${options.load}. A higher score means a higher risk; risk_T is the chance of the event by time T.`,
          Subjects: `${thousands(table.rowCount)}.`,
          "No result": leftOutText(result),
        }),
        subjectGrid(table, new Map([...added].filter(([name]) => name !== "reason"))),
      ],
    });
  },
});
