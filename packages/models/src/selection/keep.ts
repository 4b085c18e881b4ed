import { TdrocError } from "@tdroc/core";
import { parseFormula, type Variable } from "../formula/parse.js";

type Term = readonly Pick<Variable, "label" | "column" | "transforms">[];

/** 1 for each column of a model that belongs to the terms of the formula `keep`: `stage` keeps `stage=IV`. */
export function keptColumns(names: readonly string[], keep: string | undefined): Uint8Array {
  const patterns = termsOf(keep).map(patternOf);
  return Uint8Array.from(names, (name) => +patterns.some((pattern) => pattern.test(name)));
}

/** Refuses a term of `keep` that none of the `formulas` has. */
export function checkKept(formulas: readonly { readonly terms: readonly Term[] }[], keep: string | undefined): void {
  for (const term of termsOf(keep)) {
    const pattern = patternOf(term);
    if (formulas.some(({ terms }) => terms.some((other) => pattern.test(other.map(innerName).join(":"))))) continue;
    const label = term.map((variable) => variable.label).join(":");
    throw new TdrocError("usage", `--keep names "${label}", which is no term of the model. Add it to the formula.`);
  }
}

function termsOf(keep: string | undefined) {
  // Commas may stand for +, outside brackets and backquotes.
  return keep ? parseFormula(keep.replace(/`[^`]*`|\([^)]*\)|,/g, (part) => (part === "," ? "+" : part))).terms : [];
}

function patternOf(term: Term): RegExp {
  const parts = term.map((variable) => {
    const escaped = innerName(variable).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return `(${escaped}(=[^:]*)?|rcs\\(${escaped}(,[^:]*)?\\)'+)`;
  });
  return new RegExp(`^${parts.join(":")}$`);
}

/** A variable without its `factor()` or `rcs()`. */
function innerName({ column, transforms }: Term[number]): string {
  return transforms.reduce((text, transform) => `${transform}(${text})`, column);
}
