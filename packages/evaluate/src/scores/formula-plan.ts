import { LIMITS, setItems, TdrocError, type Warning } from "@tdroc/core/internal";
import { formulaColumns, parseFormula, topModel, type Formula, type Model } from "@tdroc/models/internal";

/** A longer formula would bury its results, and be repeated in every row. */
const LONGEST_LABEL = 160;
const SHORTENED_LABEL = 40;
const MOST_NAMES_SHOWN = 5;

/** A model and its formula, understood but not yet fitted. */
export interface FormulaPlan {
  readonly kind: "model";
  readonly label: string;
  /** The columns that it reads. Until the data are known, a pattern stands for its columns. */
  readonly columns: readonly string[];
  readonly model: Model;
  readonly formula: Formula;
  /** What was left out of a set of columns. */
  readonly warnings: readonly Warning[];
}

/** Gives the columns of a set that vary, and those that do not. */
export type SetFinder = (set: readonly string[]) => { columns: readonly string[]; constant: readonly string[] };

/** Reads the formula of a model, and puts `top` before its fit. */
export function planFormula(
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
