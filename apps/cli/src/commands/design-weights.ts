import { designWeights } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { columnsOfRows, renamingNotes, sheetBeside } from "../formats/csv.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { tell } from "../terminal.js";
import { facts } from "../text/grid.js";
import { subjectFacts } from "../text/preamble.js";
import { subjectGrid } from "../text/subjects.js";

/** `tdroc design weights`. */
export const designWeightsCommand = defineCommand({
  name: "design weights",
  summary: "sampling probabilities and weights of a two-phase study",
  description:
    "Gives each subject's chance of being sampled, and its weight. The table and the CSV keep the columns of FILE " +
    "beside them, and the JSON has tidy rows. The weights are for other programs: give `tdroc evaluate` and " +
    "`tdroc fit` the design itself, so that their intervals allow for it.",
  arguments: [FILE],
  examples: {
    "Draw a sample to try it on": `tdroc design sample ${PBC} --design ncc --controls 1 --out sample.csv`,
    "Add weights, raked to age, to the cohort's file":
      "tdroc design weights sample.csv --time time --event death --design ncc --sampled sampled --controls 1 --augment age --out weights.csv",
  },
  async run(options, file) {
    const output = openOutput(options, file);
    const keepAll = output.format !== "json";
    const { table, result } = await analyse(file, { ...options, keepAll }, planOf(options), designWeights);
    const added = columnsOfRows(keepAll ? result.rows : []);
    for (const note of renamingNotes(table, added)) tell("Note", note);
    await output.write(result, {
      sheet: () => sheetBeside(table, added),
      text: () => [
        facts({ ...subjectFacts(result), Weights: "How many of the cohort a subject stands for; 0 if not sampled." }),
        subjectGrid(table, added),
      ],
    });
  },
});
