import { quoteColumn, type Variable } from "./parse.js";

/** A formula with everything learned from data fixed, so that it expands alike on any table. It is plain JSON. */
export interface Terms {
  /** The formula as typed. */
  readonly formula: string;
  /** The name of each column of the model. */
  readonly names: readonly string[];
  /** The terms, in order. Each is one variable, or the several whose product it is. */
  readonly terms: readonly (readonly LearnedVariable[])[];
  /** The categories of `strata()`. */
  readonly strata?: readonly LearnedVariable[];
  /** The variables of `offset()`. */
  readonly offsets?: readonly LearnedVariable[];
}

/** A variable, with its levels if it is a category and its knots if it is a spline. */
export interface LearnedVariable extends Pick<Variable, "label" | "column" | "arithmetic" | "transforms"> {
  /** Every level, with the baseline first. */
  readonly levels?: readonly string[];
  /** The level that the fewest rows had, and how many. A saved model does not keep this. */
  readonly rarest?: { readonly level: string; readonly count: number };
  /** Whether the baseline has a column too, as `g` needs in `g:x` to give each level a slope when `x` is no term. */
  readonly keepsBaseline?: boolean;
  /** The knots, ascending. */
  readonly knots?: readonly number[];
}

export { formulaColumns as termColumns } from "./parse.js";

/** The name of each stratum, such as `sex=f, site=2`, in the order of its code. */
export function strataNames({ strata }: Terms): string[] | undefined {
  const names = strata?.map((variable) => variableNames({ ...variable, keepsBaseline: true }));
  return names && combinations(names, (a, b) => `${a}, ${b}`);
}

/** The level against which each category's coefficients are measured, by its column. */
export function baselineLevels({ terms }: Terms): Record<string, string> {
  return Object.fromEntries(
    terms
      .flat()
      .flatMap(({ column, levels, keepsBaseline }) => (levels && !keepsBaseline ? [[column, levels[0]]] : [])),
  );
}

/** Each term of the formula, with the indexes of its columns. */
export function columnsByTerm({ terms }: Terms): { term: string; columns: number[] }[] {
  let next = 0;
  return terms.map((term) => ({
    term: term.map(({ label }) => label).join(":"),
    columns: combinations(term.map(variableNames), () => "").map(() => next++),
  }));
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
  const terms = names.map((name) => [{ label: name, column: name, transforms: [] }]);
  return { formula: names.map(quoteColumn).join("+") || "1", names, terms };
}
