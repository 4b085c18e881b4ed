import {
  BUILT_IN_MODELS,
  kindsReading,
  type DeclaredOptions,
  type ModelOption,
  type ModelOptionValue,
} from "@tdroc/models/internal";
import { FITTING, MODELLING } from "./commands.js";
import { topic } from "./option.js";
import { onlyIf, type Rule } from "./rules.js";
import { choice, inputFile, mustBe, number, repeatable, text, toggle, type ValueType } from "./values.js";

/** The option applies if a model in use lists it among its own. */
function readByModel(key: string): Rule {
  return ({ plan, scores }) => {
    const readers = kindsReading(key, plan[key]);
    if (scores.some((score) => score.kind === "model" && readers.includes(score.model.name))) return undefined;
    return `${plan[key] ?? ""} applies to no model here. It is for: ${readers.join(", ")}`.trim();
  };
}

/** The row of an option that built-in models declare. A word that only some of them take says which. */
function rowOf(key: string, { takes, placeholder = "", ...wording }: ModelOption) {
  const kinds = kindsReading(key);
  const words = kinds.flatMap((kind) => BUILT_IN_MODELS[kind].options[key].takes);
  const gloss = (word: string) =>
    kindsReading(key, word).length < kinds.length ? `for ${kindsReading(key, word).join(", ")}` : "";
  const value =
    takes === "number"
      ? number(placeholder)
      : takes === "text"
        ? text(placeholder)
        : choice(Object.fromEntries(words.map((word) => [word, gloss(word)])));
  return { ...wording, value, rules: [readByModel(key)] };
}

const DECLARED = Object.fromEntries(
  Object.values(BUILT_IN_MODELS).flatMap(({ options }) =>
    Object.entries(options).map(([key, option]) => [key, rowOf(key, option)]),
  ),
) as unknown as {
  [Key in keyof DeclaredOptions]: Omit<DeclaredOptions[Key], "takes" | "placeholder"> & {
    value: ValueType<ModelOptionValue<DeclaredOptions[Key]>>;
  };
};

/** A plan has a module's URL, which reaches threads as an object cannot. The command line has its path. */
const module: ValueType<string | URL> = {
  ...inputFile,
  check: mustBe("a URL", (value) => typeof value === "string" || value instanceof URL),
};

export const MODELS = topic(
  { group: "Models", commands: FITTING },
  {
    ...DECLARED,
    // A marker's risks come from a Cox fit too, and `top` keeps terms for any model.
    ties: {
      ...DECLARED.ties,
      commands: MODELLING,
      rules: [(situation) => (situation.fitsCox ? undefined : readByModel("ties")(situation))],
    },
    keep: {
      ...DECLARED.keep,
      rules: [(situation) => (situation.plan.top ? undefined : readByModel("keep")(situation))],
    },
    phTest: {
      value: toggle,
      label: "Test proportional hazards",
      help: "test that each term's hazard ratio stays the same over time",
      commands: ["fit"],
      rules: [
        onlyIf(
          ({ scores }) => scores.some((score) => score.kind === "model" && score.model.testsHazards),
          "needs a cox or finegray model",
        ),
      ],
    },
    plugins: {
      value: repeatable(module),
      label: "Plug-ins",
      help: "a module whose default export is a model, a measure, an array of them, or a function that makes them",
      commands: [...FITTING, "predict"],
      setting: false,
    },
  },
);
