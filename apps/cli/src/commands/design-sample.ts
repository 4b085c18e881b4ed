import type { Table } from "@tdroc/core";
import { designSample, type DesignPlan } from "@tdroc/evaluate";
import type { FileTable } from "@tdroc/io";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { columnsOfRows, renamingNotes, sheetBeside, unusedName } from "../formats/csv.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { tell } from "../terminal.js";
import { drawText, optionLine } from "../text/design.js";
import { facts } from "../text/grid.js";
import { subjectFacts } from "../text/preamble.js";
import { subjectGrid } from "../text/subjects.js";

/** `tdroc design sample`. */
export const designSampleCommand = defineCommand({
  name: "design sample",
  summary: "draw a case-cohort or nested case-control sample",
  description:
    "Chooses the subjects to measure. The CSV is FILE with further columns: `sampled`, `probability`, and `subcohort` " +
    "or `set` where the design has one. It is ready for the laboratory, and then for `tdroc evaluate`. The same seed " +
    "picks the same subjects, however the rows are ordered.",
  arguments: [FILE],
  examples: {
    "A random subcohort of 60, and all cases": `tdroc design sample ${PBC} --design cch --size 60 --seed 7 --out cch.csv`,
    "Set numbers of non-cases by sex, as `design allocate` suggests them": `tdroc design sample ${PBC} --design cch --strata sex --sizes noncase/f=50,noncase/m=10 --out strata.csv`,
    "One control for each case, matched on sex": `tdroc design sample ${PBC} --design ncc --controls 1 --match sex --out ncc.csv`,
  },
  async run(options, file) {
    const output = openOutput(options, file);
    const { table, result } = await analyse(file, { ...options, keepAll: true }, planOf(options), (read, plan) =>
      designSample(withEveryColumn(read), plan),
    );
    const added = columnsOfRows(output.format === "json" ? [] : result.rows);
    const next = `Once the sample is measured, analyse it with ${optionLine({ ...asWritten(result.analysis, table), decimal: options.decimal })}`;
    for (const note of renamingNotes(table, added)) tell("Note", note);
    await output.write(result, {
      sheet: () => sheetBeside(table, added),
      text: () => [
        facts({
          ...subjectFacts(result),
          Design: `${drawText(result.settings)} The seed is ${result.settings.seed}.`,
          Next: ["Add --out sample.csv to write the cohort with these columns.", next],
        }),
        subjectGrid(table, added),
      ],
    });
    if (output.format === "csv" || output.format === "xlsx")
      tell("Note", `${result.n} of ${table.rowCount} subjects are sampled. ${next}`);
  },
});

/** The file's other columns tell apart the subjects whose times are equal. Their names may be blank or repeated. */
function withEveryColumn({ columns, text = [], rowCount, origin }: FileTable): Table {
  const byPlace = Object.fromEntries(text.map((cells, k) => [`(column ${k + 1})`, cells]));
  return { columns: { ...byPlace, ...columns }, rowCount, origin };
}

/** The design, with the names that its new columns get in the file. */
function asWritten(analysis: DesignPlan, { names }: FileTable): DesignPlan {
  const renamed = (name?: string) => name && unusedName(name, names);
  const { sampled, subcohort, set } = analysis;
  return { ...analysis, sampled: renamed(sampled), subcohort: renamed(subcohort), set: renamed(set) };
}
