import { LIMITS, setItems, TdrocError, type Warning } from "@tdroc/core/internal";
import {
  builtInModel,
  formulaColumns,
  parseFormula,
  topModel,
  updatedModel,
  type Model,
  type ModelOptions,
  type UpdateOptions,
} from "@tdroc/models/internal";
import type { ModelScore } from "../plan/score.js";
import { usage } from "../plan/usage.js";
import type { ScoreContext, ScoreKind, SetFinder } from "./kind.js";
import type { SavedPlan } from "./saved.js";
import { StudyModel, type FormulaPlan } from "./study-model.js";

/** A longer formula would bury its results, and be repeated in every row. */
const LONGEST_LABEL = 160;
const SHORTENED_LABEL = 40;
const MOST_NAMES_SHOWN = 5;

/** The options that shape a model. */
export interface FittingOptions extends ModelOptions {
  readonly top?: number;
  readonly update?: UpdateOptions["update"];
}

export const MODEL: ScoreKind<FormulaPlan> = {
  settings: ({ model }) => ({ model: model.name, about: model.about, ratio: model.ratio }),
  read(plan, study, everybody) {
    const model = new StudyModel(plan, study, everybody);
    return { model, predict: (weighting) => model.predict(weighting) };
  },
};

export function planModel(
  { model, formula }: ModelScore,
  { options, plugins, findSet }: ScoreContext<FittingOptions>,
): FormulaPlan {
  if (typeof model !== "string") {
    if (typeof model?.prepare !== "function" || !formula)
      throw usage("A model of your own needs { model: { name, prepare }, formula }.");
    return planFormula({ label: `${model.name}:${formula}`, model, terms: formula }, options, findSet);
  }
  const [, kind, terms] = /^\s*([^:]+?)\s*:(.*)$/s.exec(model) ?? [];
  if (!kind || formula !== undefined) throw usage(`--model takes KIND:TERMS, as in cox:age+log(bili), not "${model}".`);
  const own = plugins.models.find(({ name }) => name === kind) ?? builtInModel(kind.toLowerCase(), options);
  return planFormula({ label: model, model: own, terms }, options, findSet);
}

/** Once it is recalibrated, a saved model is fitted to these data like any other. */
export function planUpdate(
  { label, columns, loaded }: SavedPlan,
  update: UpdateOptions["update"],
  { ties }: FittingOptions,
): FormulaPlan {
  const model = updatedModel(loaded, { update, ties } as UpdateOptions);
  return {
    kind: "model",
    label,
    columns,
    model,
    formula: parseFormula(loaded.terms.formula, { mostTerms: Infinity }),
    warnings: [],
  };
}

/** Reads the formula of a model, and puts `top` before its fit. */
function planFormula(
  { label, model: given, terms }: { label: string; model: Model; terms: string },
  { top, keep }: { readonly top?: number; readonly keep?: string },
  findSet: SetFinder = (set) => ({ columns: set, constant: [] }),
): FormulaPlan {
  const model = top === undefined ? given : topModel(given, { top, keep });
  const warnings: Warning[] = [];
  const columnsOf = (set: string) => {
    const { columns, constant } = findSet(setItems(set));
    if (constant.length > 0) warnings.push(constantColumns(constant));
    if (columns.length > (model.mostTerms ?? LIMITS.terms)) throw tooMany(columns.length, model);
    return columns;
  };
  const formula = parseFormula(terms, { columnsOf, mostTerms: model.mostTerms });
  return { kind: "model", label: shortened(label), columns: formulaColumns(formula), model, formula, warnings };
}

/** The start of a long label, and a digest of the whole that keeps different formulas apart. */
function shortened(label: string): string {
  if (label.length <= LONGEST_LABEL) return label;
  let digest = 0;
  for (let k = 0; k < label.length; k++) digest = (Math.imul(digest, 31) + label.charCodeAt(k)) >>> 0;
  const start = label.slice(0, SHORTENED_LABEL).replace(/(?<=[+,])[^+,]*$/, "");
  return `${start}… #${digest.toString(36)}`;
}

function tooMany(count: number, { name, mostTerms }: Model): TdrocError {
  const remedy = mostTerms ? "Narrow the set." : "Use lasso, or --top K to keep the best K.";
  const limit = mostTerms ?? LIMITS.terms;
  return new TdrocError("too-large", `The set has ${count} columns, and the ${name} model takes ${limit}. ${remedy}`);
}

function constantColumns(names: readonly string[]): Warning {
  const shown = names.slice(0, MOST_NAMES_SHOWN).map((name) => `"${name}"`);
  const more = names.length > shown.length ? ` and ${names.length - shown.length} more` : "";
  return { code: "constant-columns", message: `columns() leaves out what does not vary: ${shown.join(", ")}${more}.` };
}
