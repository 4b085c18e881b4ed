import type { Variable } from "./parse.js";

/** A formula with everything learned from data fixed, so that it expands alike on any table. It is plain JSON. */
export interface Terms {
  /** The formula as typed. */
  readonly formula: string;
  /** The name of each column of the model. */
  readonly names: readonly string[];
  /** The terms, in order. Each is one variable, or the several whose product it is. */
  readonly terms: readonly (readonly LearnedVariable[])[];
}

/** A variable, with its levels if it is a category and its knots if it is a spline. */
export interface LearnedVariable extends Pick<Variable, "label" | "column" | "transforms"> {
  /** Every level, with the baseline first. */
  readonly levels?: readonly string[];
  /** Whether the baseline has a column too, as `g` needs in `g:x` to give each level a slope when `x` is no term. */
  readonly keepsBaseline?: boolean;
  /** The knots, ascending. */
  readonly knots?: readonly number[];
}

/** The columns of a table that the terms read, each once. */
export function termColumns({ terms }: Terms): string[] {
  return [...new Set(terms.flat().map(({ column }) => column))];
}

/**
 * The names of a variable's columns: `stage=IV` for a level, and `age`, `rcs(age,4)'`, `rcs(age,4)''` for a spline.
 * So equal names mean equal columns, which is how nested models are recognised.
 */
export function variableNames({ label, column, transforms, levels, keepsBaseline, knots }: LearnedVariable): string[] {
  if (levels) return levels.slice(keepsBaseline ? 0 : 1).map((level) => `${column}=${level}`);
  const inner = transforms.reduce((text, transform) => `${transform}(${text})`, column);
  return knots ? knots.slice(1).map((_, k) => (k === 0 ? inner : label + "'".repeat(k))) : [label];
}

/** Every way to take one item from each list, joined by `join`. The first list varies fastest. */
export function combinations<Item>(lists: readonly Item[][], join: (a: Item, b: Item) => Item): Item[] {
  return lists.reduce((left, right) => right.flatMap((b) => left.map((a) => join(a, b))));
}

/** The terms that take each of the columns `names` as it stands. */
export function plainTerms(names: readonly string[]): Terms {
  const quote = (name: string) => (/^\p{L}[\p{L}\d_.]*$/u.test(name) ? name : `\`${name}\``);
  const terms = names.map((name) => [{ label: name, column: name, transforms: [] }]);
  return { formula: names.map(quote).join("+") || "1", names, terms };
}
