import {
  cumulativeShares,
  LIMITS,
  quantileIndex,
  rankScores,
  TdrocError,
  toTable,
  type Columns,
  type Table,
} from "@tdroc/core/internal";
import { transformedNumbers } from "./expand.js";
import { learnLevels } from "./levels.js";
import type { Formula, Variable } from "./parse.js";
import { combinations, variableNames, type LearnedVariable, type Terms } from "./terms.js";

/** The share of the values below the first knot, by the number of knots (Harrell 2015). The rest are evenly spaced. */
const OUTER_QUANTILE: Readonly<Record<number, number>> = { 3: 0.1, 4: 0.05, 5: 0.05, 6: 0.05, 7: 0.025 };

/** What the data say of a variable: its levels or its knots, if it has any. */
export type Learned = Pick<LearnedVariable, "levels" | "knots">;

/**
 * Fixes a formula's levels and knots from a table. A column with no numbers is a category, whose first level in sorted
 * order is the baseline. Knots lie at the quantiles of Harrell (2015), without weights.
 */
export function learnTerms(formula: Formula, data: Table | Columns): Terms {
  const table = toTable(data);
  return fixTerms(formula, (variable) => learnVariable(variable, table));
}

/** The terms of a formula, given what `learn` says of each variable. */
export function fixTerms(formula: Formula, learn: (variable: Variable) => Learned): Terms {
  const variables = new Map(formula.terms.flat().map((variable) => [variable.label, variable]));
  const learned = new Map([...variables].map(([label, variable]) => [label, learn(variable)]));
  const terms = formula.terms.map((term) =>
    term.map(({ label, column, transforms }): LearnedVariable => {
      const others = term.filter((other) => other.label !== label);
      const keepsBaseline = learned.get(label)?.levels && others.length > 0 && !hasTerm(formula, others);
      return { label, column, transforms, ...learned.get(label), ...(keepsBaseline && { keepsBaseline }) };
    }),
  );

  const parts = terms.map((term) => term.map(variableNames));
  const count = parts.reduce((total, lists) => total + lists.reduce((product, { length }) => product * length, 1), 0);
  if (count > LIMITS.terms) {
    throw new TdrocError(
      "too-large",
      `The formula "${formula.text}" has ${count} coefficients, and the limit is ${LIMITS.terms}. Use fewer terms or categories.`,
    );
  }
  const names = parts.flatMap((lists) => combinations(lists, (a, b) => `${a}:${b}`));
  const repeated = names.find((name, j) => names.indexOf(name) < j);
  if (repeated === undefined) return { formula: formula.text, names, terms };
  throw new TdrocError(
    "usage",
    `The formula "${formula.text}" gives the term "${repeated}" twice, which is collinear. Leave one out: rcs(x) already includes x.`,
  );
}

function hasTerm({ terms }: Formula, variables: readonly Variable[]): boolean {
  return terms.some(
    (term) =>
      term.length === variables.length &&
      term.every(({ label }) => variables.some((variable) => variable.label === label)),
  );
}

function learnVariable(variable: Variable, table: Table): Learned {
  const { column, transforms, isFactor = false, knots } = variable;
  if (knots) return { knots: typeof knots === "number" ? placeKnots(variable, knots, table) : knots };
  const levels = transforms.length === 0 ? learnLevels(table, column, isFactor) : undefined;
  return levels ? { levels } : {};
}

function placeKnots(variable: Variable, count: number, table: Table): number[] {
  const ranking = rankScores(transformedNumbers(variable, table));
  const shares = cumulativeShares(ranking, new Float64Array(table.rowCount).fill(1));
  const outer = OUTER_QUANTILE[count];
  const quantiles = Array.from({ length: count }, (_, k) => outer + (k * (1 - 2 * outer)) / (count - 1));
  const knots = quantiles.map((q) => ranking.values[quantileIndex(shares, q)]);
  if (new Set(knots).size === count) return knots;
  throw new TdrocError(
    "bad-value",
    `The knots of ${variable.label} coincide (${knots.join(", ")}), since column "${variable.column}" has many equal ` +
      "values. Ask for fewer knots, list your own as in rcs(x,1,5,20), or use factor().",
  );
}
