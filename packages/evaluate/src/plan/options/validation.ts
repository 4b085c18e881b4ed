import { LIMITS } from "@tdroc/core/internal";
import { ACCURACY, PLANNING } from "./commands.js";
import { topic } from "./option.js";
import { notWith, onlyIf } from "./rules.js";
import { choice, column, integer, orWord } from "./values.js";

const FITTED = onlyIf(
  ({ fitsMarkers, scores, wanted }) =>
    fitsMarkers || scores.some(({ kind }) => kind === "model") || wanted.some((measure) => "heldOut" in measure),
  "applies only to a score that is fitted here, as by --model",
);
const VALIDATED = notWith("cv", { value: "none" });
const FOLDED = notWith("validate", { value: "bootstrap" });
const DEALT = notWith("folds", { because: "which fixes the folds" });

export const VALIDATION = topic(
  { group: "Validation", commands: ACCURACY },
  {
    validate: {
      value: choice({ cv: "cross-validation", bootstrap: "correct for optimism" }),
      label: "Validation",
      help: "how a fitted score is validated",
      default: "cv",
      rules: [VALIDATED, FITTED],
      setting: false,
    },
    cv: {
      value: orWord(integer("K", 2, LIMITS.categories), "none"),
      label: "Folds",
      help: "the number of folds (default: 5 if a `--model` has more than one coefficient), or `none`",
      commands: [...ACCURACY, ...PLANNING],
      neutral: "none",
      rules: [DEALT, FOLDED, FITTED],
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
      rules: [VALIDATED, DEALT, FOLDED, FITTED],
      setting: false,
    },
    leaveOut: {
      value: column,
      label: "Centres",
      help: "the column of centres: each is predicted from the others, and the results are pooled",
      rules: [
        ...["by", "validate", "cvRepeats", "folds"].map((key) => notWith(key)),
        onlyIf(({ plan }) => (plan.cv ?? "none") === "none", "cannot go with --cv"),
      ],
    },
    folds: {
      value: column,
      label: "Column of folds",
      help: "the column that gives each row's fold",
      rules: [VALIDATED, FOLDED, FITTED],
      setting: false,
    },
  },
);
