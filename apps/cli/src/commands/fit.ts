import { fit } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { usageError } from "../failure.js";
import { DESIGN, HORIZONS, INPUT, INTERVALS, MODELS, OUTCOME, OUTPUT, SCORES } from "../options/groups.js";
import { text } from "../options/kinds.js";
import { group, required } from "../options/option.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { fitText } from "../text/fit.js";

/** `tdroc fit`. */
export const fitCommand = defineCommand({
  name: "fit",
  summary: "coefficients of a model, which can be saved",
  description:
    "Fits each `--model` and gives its coefficients, with hazard or odds ratios and their intervals. A model that is " +
    "nested in a later one gives a test of the added terms.",
  arguments: [FILE],
  options: {
    ...OUTCOME,
    ...group("Models", {
      model: required(SCORES.model),
      at: { ...HORIZONS.at, help: "horizons at which each row's risk is given, and a `logistic` model is fitted" },
    }),
    ...MODELS,
    ...INTERVALS,
    ...DESIGN,
    ...INPUT,
    ...OUTPUT,
    ...group("Output", { save: text("FILE", "also save the model as JSON, for `--load`") }),
  },
  examples: {
    "A Cox model, saved for later": `tdroc fit ${PBC} --model 'cox:age+log(bili)+albumin' --save model.json`,
    "Does a spline in bilirubin add to age and sex?": `tdroc fit ${PBC} --model cox:age+sex --model 'cox:age+sex+rcs(bili,3)'`,
  },
  async run(options, file) {
    const scores = options.scores.filter((score) => "model" in score);
    if (options.save && scores.length > 1) throw usageError("--save takes one model. Give just one --model.");
    const plan = { ...planOf(options, "save"), scores };
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, fit);
    await output.write(result, { text: () => fitText(result), save: () => result.save() });
  },
});
