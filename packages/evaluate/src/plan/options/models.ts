import { BUILT_IN_MODELS, type BuiltInModel } from "@tdroc/models/internal";
import { FITTING, MODELLING } from "./commands.js";
import { topic } from "./option.js";
import { onlyIf, type Rule } from "./rules.js";
import { choice, inputFile, mustBe, number, repeatable, toggle, type ValueType } from "./values.js";

/** The option applies if a model in use lists it among its own. */
export function readByModel(key: string): Rule {
  return ({ plan, scores }) => {
    const reads = (kind?: BuiltInModel) =>
      kind?.options.some((own) => own === key) &&
      (key !== "solver" || plan.solver === undefined || kind.solvers?.includes(String(plan.solver)));
    if (scores.some((score) => score.kind === "model" && reads(BUILT_IN_MODELS[score.model.name]))) return undefined;
    const readers = Object.keys(BUILT_IN_MODELS).filter((name) => reads(BUILT_IN_MODELS[name]));
    return `${plan[key] ?? ""} applies to no model here. It is for: ${readers.join(", ")}`.trim();
  };
}

const SOLVERS = [...new Set(Object.values(BUILT_IN_MODELS).flatMap(({ solvers = [] }) => solvers))];

/** A plan has a module's URL, which reaches threads as an object cannot. The command line has its path. */
const module: ValueType<string | URL> = {
  ...inputFile,
  check: mustBe("a URL", (value) => typeof value === "string" || value instanceof URL),
};

export const MODELS = topic(
  { group: "Models", commands: FITTING },
  {
    ties: {
      value: choice(["efron", "breslow"]),
      label: "Tied times",
      help: "tied event times in a Cox fit",
      default: "efron",
      commands: MODELLING,
      rules: [(situation) => (situation.fitsCox ? undefined : readByModel("ties")(situation))],
    },
    r: {
      value: number("R"),
      label: "Transformation index",
      help: "the index of a `transform` model: 0 is proportional hazards, 1 is proportional odds",
      rules: [readByModel("r")],
    },
    solver: {
      value: choice(SOLVERS),
      label: "Solver",
      help: "how `po` and `transform` (default `npmle`) or `aft` (default `gehan`) are fitted",
      rules: [readByModel("solver")],
    },
    link: {
      value: choice(["logit", "cloglog", "probit"]),
      label: "Link",
      help: "the link of `logistic`",
      default: "logit",
      rules: [readByModel("link")],
    },
    phTest: {
      value: toggle,
      label: "Test proportional hazards",
      help: "test that each term's hazard ratio stays the same over time",
      commands: ["fit"],
      rules: [onlyIf(({ scores }) => scores.some((score) => score.kind === "model" && score.model.testsHazards), "needs a cox or finegray model")],
    },
    plugins: {
      value: repeatable(module),
      label: "Plug-ins",
      help: "a module whose default export is a model, a measure or an array of them",
      commands: [...FITTING, "predict"],
      setting: false,
    },
  },
);
