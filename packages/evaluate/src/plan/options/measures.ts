import { MEASURE_NAMES, type Measure, type MeasureName } from "@tdroc/roc/internal";
import { ACCURACY, PLANNING } from "./commands.js";
import { topic } from "./option.js";
import { onlyIf } from "./rules.js";
import { choice, list, mustBe, number, text, type ValueType } from "./values.js";

/** Editors offer the built-in names. Any other must be a plug-in's. */
const measure: ValueType<MeasureName | (string & {}) | Measure> = {
  ...text("M"),
  format: (given: string | Measure) => [typeof given === "string" ? given : given.name],
  check: mustBe("a name or a measure", (value) => typeof value === "string" || typeof value === "object"),
};

export const MEASURES = topic(
  { group: "Measures", commands: ACCURACY },
  {
    measures: {
      value: list(measure),
      label: "Measures",
      help:
        "`name` or `name@key=value`, as in `auc` (default), `tpr@fpr=0.1`, `ppv@cutoff=2` or `nb@risk=0.2`. " +
        `The names are ${MEASURE_NAMES.map((name) => `\`${name}\``).join(", ")}`,
      commands: ["evaluate", "report", ...PLANNING],
      common: true,
      setting: false,
      in: { "design allocate": { help: "one measure of `tdroc evaluate` (default `auc`), or `coef@term=NAME`" } },
    },
    curves: {
      value: list(
        choice({
          roc: "ROC curves",
          ppv: "curves of positive predictive value",
          auc: "the AUC over time",
          decision: "decision curves",
          calibration: "calibration curves",
          predictiveness: "predictiveness curves",
        }),
      ),
      flag: false,
      label: "Curves",
      help: "curves whose points are added to the rows. They share the fits and replicates of the measures",
      commands: ["evaluate", "report"],
      setting: false,
    },
    cutoffs: {
      value: list(number("C")),
      label: "Cutoffs",
      help: "the cutoffs of the `roc` curve (default: all)",
      rules: [onlyIf(({ curves }) => curves.includes("roc"), "applies only to the roc curve")],
      in: { evaluate: { hidden: true } },
    },
  },
);
