import { fileURLToPath } from "node:url";
import { columnsInUse, curve, evaluate } from "@tdroc/evaluate";
import { defineCommand, PBC } from "../command.js";
import { destinationsOf } from "../files/destination.js";
import { readData, readText } from "../files/read.js";
import { writeAll } from "../files/write.js";
import { warn } from "../output.js";
import { accuracyPreamble, measureTables } from "../text/accuracy.js";
import { titled } from "../text/grid.js";
import { rocSketch } from "../text/roc-sketch.js";
import { wrap } from "../text/words.js";

const STUDY = { time: "time", event: "death", scores: [{ marker: "bili" }, { marker: "-albumin" }] };
const HORIZONS = [365, 1826, 3652];
const FIVE_YEARS = [1826];
const OPERATING_POINTS = ["tpr@fpr=0.1", "tpr@fpr=0.2", "tpr@fpr=0.5"];

const INTRODUCTION =
  "How well do bilirubin and albumin predict death within 1, 5 and 10 years? The data are from the Mayo Clinic " +
  "trial in primary biliary cirrhosis (Therneau and Grambsch 2000). Times are in days.";

const SCORES = "--marker bili --marker=-albumin";
const NEXT_STEPS = `These commands do the same. For your own study, change the file and the names of its columns.
  tdroc demo --save-data pbc.csv
  tdroc evaluate ${PBC} ${SCORES} --at ${HORIZONS}
  tdroc curve roc ${PBC} ${SCORES} --at ${FIVE_YEARS}`;

/** `tdroc demo`. */
export const demoCommand = defineCommand({
  name: "demo",
  summary: "ROC(t) and AUC(t) of two markers in the bundled Mayo PBC data",
  description:
    "Runs the main job on the Mayo Clinic trial in primary biliary cirrhosis (Therneau and Grambsch 2000), and " +
    "prints the commands that do the same on your own file.",
  arguments: [],
  examples: { "See an analysis": "tdroc demo", "Get the data of the other examples": "tdroc demo --save-data pbc.csv" },
  async run({ saveData }) {
    const file = fileURLToPath(new URL("./pbc.csv", import.meta.url));
    const { "save-data": out } = destinationsOf({ "save-data": saveData ?? "-" }, [file]);
    await writeAll([[out, [saveData ? readText(file) : await demonstration(file)]]]);
  },
});

async function demonstration(file: string): Promise<string> {
  const { table } = await readData(file, { columns: await columnsInUse(STUDY) });
  const auc = await evaluate(table, { ...STUDY, at: HORIZONS });
  const points = await evaluate(table, { ...STUDY, at: FIVE_YEARS, measures: OPERATING_POINTS });
  const roc = await curve("roc", table, { ...STUDY, at: FIVE_YEARS, ci: "none" });
  const [areas, differences] = measureTables(auc.rows, auc.settings);
  const [sensitivities] = measureTables(points.rows, points.settings);
  warn(auc.warnings);
  const blocks = [
    wrap(INTRODUCTION),
    ...accuracyPreamble(auc),
    titled("ROC(t) at 5 years: the share of cases (TPR) and of controls (FPR) above each cutoff", rocSketch(roc.rows)),
    sensitivities,
    titled("AUC(t): the chance that a case has a riskier score than a control", areas),
    differences,
    NEXT_STEPS,
  ];
  return `${blocks.join("\n\n")}\n`;
}
