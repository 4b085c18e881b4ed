import { fit } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { usageError } from "../failure.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { fitText, savedText } from "../text/fit.js";

/** `tdroc fit`. */
export const fitCommand = defineCommand({
  name: "fit",
  summary: "coefficients of a model, which can be saved",
  description:
    "Fits each `--model` and gives its coefficients, with hazard or odds ratios and their intervals. A model that is " +
    "nested in a later one gives a test of the added terms.",
  arguments: [FILE],
  examples: {
    "A Cox model, saved for later": `tdroc fit ${PBC} --model 'cox:age+log(bili)+albumin' --save model.json`,
    "Recalibrate it to other data": `tdroc fit ${PBC} --load model.json --update slope`,
    "Does a spline in bilirubin add to age and sex?": `tdroc fit ${PBC} --model cox:age+sex --model 'cox:age+sex+rcs(bili,3)'`,
  },
  async run(options, file) {
    if (options.save && options.scores.length > 1) throw usageError("--save takes one model. Give just one --model.");
    if (options.saveExact && !options.save) throw usageError("--save-exact needs --save.");
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, fit);
    const saved = options.save ? result.save({ exact: options.saveExact }) : "";
    await output.write(result, { text: () => [...fitText(result), savedText(saved)], save: () => saved });
  },
});
