import { LIMITS, TdrocError } from "@tdroc/core/internal";
import jsep from "jsep";

const LONGEST_FORMULA = 100_000;
const DEFAULT_KNOTS = 4;
const KNOT_COUNTS = [3, 4, 5, 6, 7];

/** A parsed model formula. It is plain data. */
export interface Formula {
  /** The formula as typed. */
  readonly text: string;
  /** Its terms, in order. Each is one variable, or the several whose product it is. */
  readonly terms: readonly (readonly Variable[])[];
}

/** A column, and what a formula does to it. */
export interface Variable {
  /** The name that its coefficients are built from, such as `log(bili)`. */
  readonly label: string;
  /** The column. */
  readonly column: string;
  /** The functions applied to it, innermost first. */
  readonly transforms: readonly ("log" | "sqrt")[];
  /** Whether it is in `factor()`. */
  readonly isFactor?: boolean;
  /** For `rcs()`, the number of knots, or the knots themselves. */
  readonly knots?: number | readonly number[];
}

/**
 * Parses a formula such as `age + log(bili) + rcs(albumin, 4) + stage*sex`. It is never run as code. `a:b` is a product,
 * `a*b` is `a + b + a:b`, and `1` is the model without terms. Put an odd name in backquotes.
 */
export function parseFormula(text: string): Formula {
  try {
    if (typeof text !== "string" || text.trim() === "") throw new Error("it has no terms");
    if (text.length > LONGEST_FORMULA) throw new Error(`it is longer than ${LONGEST_FORMULA} characters`);
    if (text.trim() === "1") return { text, terms: [] };
    return { text, terms: distinct(expand(jsep(toExpression(text)))) };
  } catch (error) {
    if (error instanceof TdrocError) throw error;
    // jsep's own messages quote places in the rewritten text.
    const problem =
      error instanceof RangeError || "description" in Object(error)
        ? "a term, an operator or a bracket is out of place"
        : (error as Error).message;
    throw new TdrocError(
      "usage",
      `Cannot read the formula "${String(text).slice(0, 200)}": ${problem}. Join terms with +, as in ` +
        "age+log(bili)+sqrt(x)+factor(grade)+rcs(albumin,4)+a:b+a*b, and put an odd name in backquotes: `IL-6`.",
    );
  }
}

/** The columns that a formula reads, each once. */
export function formulaColumns({ terms }: Formula): string[] {
  return [...new Set(terms.flat().map(({ column }) => column))];
}

/**
 * Rewrites a formula as an expression that jsep reads as it stands, since its settings are global and other code may
 * share them. Names become strings, but for those of functions, and `:` becomes `**`, which binds tighter than `*`.
 */
function toExpression(text: string): string {
  const token = /`([^`]+)`|([\p{L}\p{M}\p{N}_.]+(?:(?<=\d[eE])[+-]\d+)?)(\s*\()?|\*\s*\*|[^\s+*(),-]|\s/gu;
  return text.replace(token, (match, quoted?: string, word?: string, bracket?: string) => {
    if (quoted) return JSON.stringify(quoted);
    if (word)
      return bracket || /^[\d.]+(e[+-]?\d+)?$/i.test(word) ? match : JSON.stringify(word).replace(/([+-]\d+)"$/, '"$1');
    if (match === ":") return "**";
    if (match.trim() === "") return " ";
    if (match === "~") throw new Error("the outcome goes in --time and --event, so leave out the ~ and its left side");
    throw new Error(match === "`" ? "a backquote is not closed" : `"${match}" has no meaning here`);
  });
}

type Term = readonly Variable[];

function expand(expression: jsep.Expression): Term[] {
  const node = expression as jsep.CoreExpression;
  if (node.type !== "BinaryExpression") return [[variableOf(node)]];
  if (node.operator === "-") throw new Error('"-" has no meaning here');
  const [left, right] = [expand(node.left), expand(node.right)];
  const count = node.operator === "+" ? left.length + right.length : left.length * right.length;
  if (count > LIMITS.terms) throw new TdrocError("too-large", `The formula has over ${LIMITS.terms} terms, the limit.`);
  if (node.operator === "+") return [...left, ...right];
  const products = left.flatMap((a) =>
    right.map((b) => [...a, ...b.filter((x) => !a.some((y) => x.label === y.label))]),
  );
  return node.operator === "*" ? [...left, ...right, ...products] : products;
}

function variableOf(node: jsep.CoreExpression): Variable {
  if (node.type === "Literal" && typeof node.value === "string") {
    return { label: node.value, column: node.value, transforms: [] };
  }
  if (node.type === "Literal") throw new Error(`the number ${node.raw} is not a term`);
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") {
    throw new Error(
      node.type === "BinaryExpression"
        ? "a function takes one column, so make a column of any arithmetic"
        : "a term or an operator is out of place",
    );
  }
  const name = String(node.callee.name);
  if (!["log", "sqrt", "factor", "rcs"].includes(name)) throw new Error(`there is no function "${name}"`);
  const [first, ...rest] = node.arguments as jsep.CoreExpression[];
  if (!first || (rest.length > 0 && name !== "rcs")) throw new Error(`${name}() takes one column`);
  const inner = variableOf(first);
  if (inner.isFactor || inner.knots || (name === "factor" && inner.transforms.length > 0)) {
    throw new Error(`${name}() cannot be applied to ${inner.label}`);
  }
  if (name === "log" || name === "sqrt") {
    return { ...inner, label: `${name}(${inner.label})`, transforms: [...inner.transforms, name] };
  }
  if (name === "factor") return { ...inner, label: `factor(${inner.label})`, isFactor: true };
  const numbers = rest.flatMap(numbersIn);
  return { ...inner, label: `rcs(${[inner.label, ...numbers].join(",")})`, knots: knotsOf(numbers) };
}

/** A number, or the several of R's `c(…)`. */
function numbersIn(expression: jsep.Expression): number[] {
  const node = expression as jsep.CoreExpression;
  if (node.type === "Literal" && typeof node.value === "number" && Number.isFinite(node.value)) return [node.value];
  if (node.type === "UnaryExpression" && node.operator === "-") return numbersIn(node.argument).map((value) => -value);
  if (node.type === "CallExpression" && node.callee.name === "c") return node.arguments.flatMap(numbersIn);
  throw new Error("the knots of rcs() must be numbers");
}

function knotsOf(numbers: number[]): number | number[] {
  if (numbers.length === 0) return DEFAULT_KNOTS;
  if (numbers.length === 1 && KNOT_COUNTS.includes(numbers[0])) return numbers[0];
  if (numbers.length >= 3 && numbers.every((knot, k) => k === 0 || knot > numbers[k - 1])) return numbers;
  throw new Error("rcs() takes a number of knots from 3 to 7, or three or more knots in rising order");
}

/** A term that comes twice, as `a` does in `a*b + a*c`, counts once. */
function distinct(terms: Term[]): Term[] {
  const keys = terms.map((term) => JSON.stringify(term.map(({ label }) => label).sort()));
  return terms.filter((_, t) => keys.indexOf(keys[t]) === t);
}
