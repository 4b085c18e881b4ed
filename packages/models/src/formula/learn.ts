import {
  cumulativeShares,
  LIMITS,
  quantileIndex,
  rankScores,
  TdrocError,
  toTable,
  type Table,
  type TableLike,
} from "@tdroc/core/internal";
import { transformedNumbers } from "./expand.js";
import { findLevel, learnLevels } from "./levels.js";
import type { Formula, Variable } from "./parse.js";
import { combinations, variableNames, type LearnedVariable, type Terms } from "./terms.js";

/** The share of the values below the first knot, by the number of knots (Harrell 2015). The rest are evenly spaced. */
const OUTER_QUANTILE: Readonly<Record<number, number>> = { 3: 0.1, 4: 0.05, 5: 0.05, 6: 0.05, 7: 0.025 };

/** What the data say of a variable: its levels or its knots, if it has any. */
export type Learned = Pick<LearnedVariable, "levels" | "rarest" | "knots">;

/**
 * Fixes a formula's levels and knots from a table. A column with no numbers is a category, whose first level in sorted
 * order is the baseline. Knots lie at the quantiles of Harrell (2015), without weights, and rounded.
 */
export function learnTerms(formula: Formula, data: TableLike): Terms {
  const table = toTable(data);
  return fixTerms(formula, (variable) => learnVariable(variable, table));
}

/** The terms of a formula, given what `learn` says of each variable. */
export function fixTerms(formula: Formula, learn: (variable: Variable) => Learned): Terms {
  const { text, offsets, mostTerms = LIMITS.terms } = formula;
  const variables = new Map<string, Variable>();
  for (const variable of formula.terms.flat()) {
    if (variables.get(variable.label)?.baseline === undefined) variables.set(variable.label, variable);
  }
  const learned = new Map([...variables].map(([label, variable]) => [label, baselineFirst(variable, learn(variable))]));
  const terms = formula.terms.map((term) =>
    term.map(({ label, column, arithmetic, transforms }): LearnedVariable => {
      const others = term.filter((other) => other.label !== label);
      const keepsBaseline = learned.get(label)?.levels && others.length > 0 && !hasTerm(formula, others);
      const plain = { label, column, ...(arithmetic !== undefined && { arithmetic }), transforms };
      return { ...plain, ...learned.get(label), ...(keepsBaseline && { keepsBaseline }) };
    }),
  );

  const parts = terms.map((term) => term.map(variableNames));
  const count = parts.reduce((total, lists) => total + lists.reduce((product, { length }) => product * length, 1), 0);
  if (count > mostTerms) {
    throw new TdrocError(
      "too-large",
      `The formula "${text.slice(0, 200)}" has ${count} coefficients, and the limit is ${mostTerms}. Use fewer terms or categories.`,
    );
  }
  const names = parts.flatMap((lists) => combinations(lists, (a, b) => `${a}:${b}`));
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated === undefined)
    return {
      formula: text,
      names,
      terms,
      ...fixStrata(formula, learn),
      ...(offsets && {
        offsets: offsets.map(({ label, column, arithmetic }) => ({ label, column, arithmetic, transforms: [] })),
      }),
    };
  throw new TdrocError(
    "usage",
    `The formula "${text.slice(0, 200)}" gives the term "${repeated}" twice, which is collinear. Leave one out: rcs(x) already includes x.`,
  );
}

function fixStrata({ strata }: Formula, learn: (variable: Variable) => Learned): Pick<Terms, "strata"> {
  if (!strata) return {};
  const fixed = strata.map((variable) => ({
    label: variable.label,
    column: variable.column,
    transforms: [],
    ...learn(variable),
  }));
  const count = fixed.reduce((product, { levels = [] }) => product * levels.length, 1);
  if (count <= LIMITS.categories) return { strata: fixed };
  throw new TdrocError("too-large", `strata() makes ${count} strata, and the limit is ${LIMITS.categories}.`);
}

function baselineFirst({ column, baseline }: Variable, learned: Learned): Learned {
  const { levels } = learned;
  if (baseline === undefined || !levels) return learned;
  const chosen = findLevel(levels, baseline, column);
  return { ...learned, levels: [chosen, ...levels.filter((level) => level !== chosen)] };
}

function hasTerm({ terms }: Formula, variables: readonly Variable[]): boolean {
  return terms.some(
    (term) =>
      term.length === variables.length &&
      term.every(({ label }) => variables.some((variable) => variable.label === label)),
  );
}

function learnVariable(variable: Variable, table: Table): Learned {
  const { column, arithmetic, transforms, isFactor = false, knots } = variable;
  if (knots) return { knots: typeof knots === "number" ? placeKnots(variable, knots, table) : knots };
  return transforms.length === 0 && arithmetic === undefined ? learnLevels(table, column, isFactor) : {};
}

function placeKnots(variable: Variable, count: number, table: Table): number[] {
  const ranking = rankScores(transformedNumbers({ ...variable, knots: undefined }, table));
  const shares = cumulativeShares(ranking, new Float64Array(table.rowCount).fill(1));
  const outer = OUTER_QUANTILE[count];
  const quantiles = Array.from({ length: count }, (_, k) => outer + (k * (1 - 2 * outer)) / (count - 1));
  const knots = quantiles.map((q) => ranking.values[quantileIndex(shares, q)]);
  if (new Set(knots).size === count) return knots.map(roundKnot);
  throw new TdrocError(
    "bad-value",
    `The knots of ${variable.label} coincide (${knots.join(", ")}), since column "${variable.column}" has many equal ` +
      "values. Ask for fewer knots, list your own as in rcs(x,1,5,20), or use factor().",
  );
}

/** A quantile is one subject's value, and knots get published. Rounding moves one by at most an eighth of the way to the next. */
function roundKnot(knot: number, k: number, knots: readonly number[]): number {
  const gap = Math.min(knot - (knots[k - 1] ?? -Infinity), (knots[k + 1] ?? Infinity) - knot);
  const power = Math.floor(Math.log10(gap / 4));
  return Number(`${Math.round(knot / 10 ** power)}e${power}`);
}
