import { curve, CURVE_KINDS, type CurveKind } from "@tdroc/evaluate/internal";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { curveText } from "../text/curve.js";

/** `tdroc curve`. */
export const curveCommand = defineCommand({
  name: "curve",
  summary: "points and plots of ROC, AUC(t), decision and other curves",
  description:
    "Gives the points of a curve for each score and horizon, with pointwise intervals. Every kind needs `--at` but " +
    "`auc`, whose default is a grid over the times at which it is well estimated.",
  arguments: [{ name: "KIND", help: "the curve", choices: CURVE_KINDS }, FILE],
  examples: {
    "The ROC curve at five years, drawn and with every point saved": `tdroc curve roc ${PBC} --marker bili --at 1826 --plot roc.svg --out roc.csv`,
    "A figure for a paper, at one, three and five years": `tdroc curve roc ${PBC} --unit days --marker bili --at 1y,3y,5y --label bili=Bilirubin --plot-size 85mm --plot roc.pdf`,
    "The same at three cutoffs": `tdroc curve roc ${PBC} --marker bili --at 1826 --cutoffs 1,2,5`,
    "The AUC of two markers over time": `tdroc curve auc ${PBC} --marker bili --marker protime --at 365:3650:365`,
  },
  async run(options, word, file) {
    const kind = word as CurveKind;
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, (...job) => curve(kind, ...job));
    await output.write(result, { text: () => curveText(kind, result) });
  },
});
