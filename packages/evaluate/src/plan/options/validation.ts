import { LIMITS } from "@tdroc/core/internal";
import { ACCURACY, PLANNING } from "./commands.js";
import { topic } from "./option.js";
import { notWith, onlyIf } from "./rules.js";
import { choice, column, integer, orWord } from "./values.js";

const FITTED = onlyIf(
  ({ fitsMarkers, scores }) => fitsMarkers || scores.some(({ kind }) => kind === "model"),
  "applies only to a score that is fitted here, as by --model",
);
const VALIDATED = notWith("cv", { value: "none" });
const DEALT = notWith("folds", { because: "which fixes the folds" });

export const VALIDATION = topic(
  { group: "Validation", commands: ACCURACY },
  {
    cv: {
      value: orWord(integer("K", 2, LIMITS.categories), "none"),
      label: "Folds",
      help: "the number of folds (default: 5 if a `--model` has more than one coefficient), or `none`",
      commands: [...ACCURACY, ...PLANNING],
      neutral: "none",
      rules: [DEALT, FITTED],
      setting: false,
      in: {
        "design allocate": { value: choice(["none"]), hidden: true },
        "design simulate": { help: "the number of folds, or `none` (default)" },
      },
    },
    cvRepeats: {
      value: integer("R", 1, 1000),
      label: "Repeats",
      help: "how often the folds are dealt afresh",
      default: 10,
      commands: [...ACCURACY, "design simulate"],
      rules: [VALIDATED, DEALT, FITTED],
      setting: false,
    },
    folds: {
      value: column,
      label: "Column of folds",
      help: "the column that gives each row's fold",
      rules: [VALIDATED, FITTED],
      setting: false,
    },
  },
);
