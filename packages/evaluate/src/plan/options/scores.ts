import { BUILT_IN_MODELS } from "@tdroc/models/internal";
import type { Score } from "../score.js";
import { ACCURACY, PLANNING } from "./commands.js";
import { topic } from "./option.js";
import { notWith, onlyIf } from "./rules.js";
import { choice, column, inputFile, list, mustBe, number, orWord, repeatable, text, type ValueType } from "./values.js";

const SCORING = [...ACCURACY, ...PLANNING] as const;
const KINDS = Object.keys(BUILT_IN_MODELS).map((kind) => `\`${kind}\``);

const RISK_GROUPS = "Risk groups";
const TO_SPLIT = { commands: [...SCORING, "survival"], in: { survival: { group: RISK_GROUPS } } } as const;

const cutoffs = orWord(list(number("CUTOFF")), "median", "tertiles", "quartiles");
const split = { ...cutoffs, isList: false, format: (value: string | number[]) => [String(value)] };

/** Whoever plans a score checks what it holds. */
const score = { ...text("SCORE"), check: mustBe("an object", (value) => typeof value === "object") };

/** A row with `into: "scores"` is a kind of score: `--marker bili` adds `{ marker: "bili" }`. */
export const SCORES = topic(
  { group: "Scores", commands: SCORING },
  {
    scores: {
      value: repeatable(score as ValueType as ValueType<Score>),
      label: "Scores",
      help: "what is evaluated. The first is the reference for differences",
      commands: [...SCORING, "fit", "predict", "survival"],
      in: { survival: { rules: [notWith("by", { because: "since both make groups" })] } },
      required: [...SCORING, "fit", "predict"],
      flag: false,
      setting: false,
    },
    marker: {
      value: column,
      into: "scores",
      label: "Marker",
      help: "a column whose higher values mean higher risk; `--marker=-COL` reverses it. Scores may be repeated, and the first is the reference",
      ...TO_SPLIT,
      common: true,
    },
    risk: {
      value: column,
      into: "scores",
      label: "Predicted risk",
      help: "a column of risks predicted elsewhere, or one for each horizon: `'p1@365,p5@1825'`",
      ...TO_SPLIT,
      common: true,
    },
    survival: {
      value: column,
      into: "scores",
      label: "Predicted survival",
      help: "as `--risk`, for probabilities of being free of the event",
      ...TO_SPLIT,
    },
    model: {
      value: text("KIND:TERMS", "terms"),
      into: "scores",
      label: "Model",
      help:
        `a model to fit, such as \`'cox:age+log(bili)'\`. The kinds are ${KINDS.join(", ")}. Terms may use ` +
        "`log(x)`, `sqrt(x)`, `factor(x,'baseline')`, `I(x^2)`, `rcs(x, knots)`, `a:b`, `a*b`, `strata(x)` and `offset(x)`; put an odd name in backquotes",
      commands: [...SCORING, "fit"],
      common: true,
    },
    load: {
      value: inputFile,
      into: "scores",
      label: "Saved model",
      help: "a model from `tdroc fit --save`, as it stands",
      commands: [...SCORING, "fit", "predict", "survival"],
      in: { ...TO_SPLIT.in, predict: { common: true }, fit: { help: "a saved model, to recalibrate with `--update`" } },
    },
    update: {
      value: choice({ baseline: "estimate its baseline afresh", slope: "also rescale its coefficients" }),
      label: "Recalibrate",
      help: "recalibrate a saved Cox or Fine–Gray model to these data",
      commands: [...ACCURACY, "fit"],
      rules: [
        onlyIf(({ scores }) => scores.some((score) => score.kind === "model" && score.model.terms), "needs --load"),
      ],
    },
    split: {
      value: split,
      label: "Split at",
      help: "where to divide the score: `median` (default), `tertiles`, `quartiles`, or cutoffs. A saved model is split by its risk at the last horizon",
      group: RISK_GROUPS,
      commands: ["survival", "report"],
      rules: [onlyIf(({ scores }) => scores.length > 0, "needs a score: give --marker, --risk or --load")],
      common: true,
      in: {
        report: {
          help: "also compare risk groups of each score that is not fitted here: `median`, `tertiles`, `quartiles`, or cutoffs",
        },
      },
    },
  },
);
