import { LIMITS, TdrocError } from "@tdroc/core/internal";
import jsep from "jsep";
import { arithmeticColumns, NAME, parseArithmetic, quoteName, type Arithmetic } from "./arithmetic.js";

const LONGEST_FORMULA = 2_000_000;
const DEFAULT_KNOTS = 4;
const KNOT_COUNTS = [3, 4, 5, 6, 7];
const QUOTED = /'[^']*'|"[^"]*"/u;

/** A parsed model formula. It is plain data. */
export interface Formula {
  /** The formula as typed, with each `columns()` written out. */
  readonly text: string;
  /** Its terms, in order. Each is one variable, or the several whose product it is. */
  readonly terms: readonly (readonly Variable[])[];
  /** The variables of `strata()`. Each combination of their levels has its own baseline. */
  readonly strata?: readonly Variable[];
  /** The variables of `offset()`, whose coefficient is fixed at 1. */
  readonly offsets?: readonly Variable[];
  /** The most coefficients that it may have. */
  readonly mostTerms?: number;
}

/** A column, and what a formula does to it. */
export interface Variable {
  /** The name that its coefficients are built from, such as `log(bili)`. */
  readonly label: string;
  /** The column, or the name of the `arithmetic` that stands for one. */
  readonly column: string;
  /** What `I()` or `offset()` computes. */
  readonly arithmetic?: Arithmetic;
  /** The functions applied to it, innermost first. */
  readonly transforms: readonly ("log" | "sqrt")[];
  /** Whether it is in `factor()` or `strata()`. */
  readonly isFactor?: boolean;
  /** The level that `factor()` names as the baseline. */
  readonly baseline?: string;
  /** For `rcs()`, the number of knots, or the knots themselves. */
  readonly knots?: number | readonly number[];
}

/** The options of {@link parseFormula}. */
export interface FormulaOptions {
  /** The names that `columns(SET)` stands for, given the text in its brackets. */
  readonly columnsOf?: (set: string) => readonly string[];
  /** The most coefficients that the formula may have. Default: `LIMITS.terms`. */
  readonly mostTerms?: number;
}

/**
 * Parses a formula such as `age + log(bili) + rcs(albumin, 4) + stage*sex`. It is never run as code. `a:b` is a product,
 * `a*b` is `a + b + a:b`, and `1` is the model without terms. Put an odd name in backquotes.
 */
export function parseFormula(typed: string, { columnsOf, mostTerms = LIMITS.terms }: FormulaOptions = {}): Formula {
  try {
    if (typeof typed !== "string" || typed.trim() === "") throw new Error("it has no terms");
    if (typed.length > LONGEST_FORMULA) throw new Error(`it is longer than ${LONGEST_FORMULA} characters`);
    if (typed.trim() === "1") return { text: typed, terms: [] };
    const text = replaceCalls(typed, ["columns"], (_, set) => {
      if (!columnsOf) throw new Error("columns() cannot be used here, so list the terms");
      return `(${columnsOf(set.trim()).map(quoteColumn).join("+")})`;
    });
    return { text, mostTerms, ...readParts(summands(jsep(toExpression(text))), mostTerms) };
  } catch (error) {
    if (error instanceof TdrocError) throw error;
    // jsep's own messages quote places in the rewritten text.
    const problem =
      error instanceof RangeError || "description" in Object(error)
        ? `a term, an operator or a bracket is out of place${/\*\s*(\+|$)/.test(typed) ? ", or a pattern lacks columns(), as in columns(G*)" : ""}`
        : (error as Error).message;
    throw new TdrocError(
      "usage",
      `Cannot read the formula "${String(typed).slice(0, 200)}": ${problem}. Join terms with +, as in ` +
        "age+log(bili)+I(x^2)+factor(grade)+rcs(albumin,4)+a*b+strata(site), and put an odd name in backquotes: `IL-6`.",
    );
  }
}

type Reading = Pick<Variable, "column" | "arithmetic">;

/** The columns of a table that a formula reads, each once. */
export function formulaColumns(formula: {
  readonly terms: readonly (readonly Reading[])[];
  readonly strata?: readonly Reading[];
  readonly offsets?: readonly Reading[];
}): string[] {
  const variables = [...formula.terms, formula.strata ?? [], formula.offsets ?? []].flat();
  return [...new Set(variables.flatMap(({ column, arithmetic }) => arithmeticColumns(arithmetic ?? column)))];
}

/** The name of a column as a formula must write it. */
export function quoteColumn(name: string): string {
  return /^\p{L}[\p{L}\d_.]*$/u.test(name) ? name : `\`${name}\``;
}

/** Replaces each call of the functions `names`, given the text between its brackets. `rest` rewrites the text around. */
function replaceCalls(
  text: string,
  names: readonly string[],
  replace: (name: string, inside: string) => string,
  rest = (between: string) => between,
): string {
  // Compiling a pattern of all the letters of Unicode takes longer than a small fit.
  if (!names.some((name) => text.includes(name))) return rest(text);
  let [result, done, depth] = ["", 0, 0];
  let call: RegExpExecArray | undefined;
  for (const token of text.matchAll(new RegExp(`${NAME.source}|${QUOTED.source}|[()]`, "gu"))) {
    const [match, , word, bracket] = token;
    if (!call && bracket && names.includes(word)) call = token;
    if (call && (bracket || match === "(")) depth++;
    if (!call || match !== ")" || --depth > 0) continue;
    result +=
      rest(text.slice(done, call.index)) + replace(call[2], text.slice(call.index + call[0].length, token.index));
    [done, call] = [token.index + 1, undefined];
  }
  if (call) throw new Error("a bracket is not closed");
  return result + rest(text.slice(done));
}

/**
 * Rewrites a formula as an expression that jsep reads as it stands, since its settings are global and other code may
 * share them. Names and arithmetic become strings, a level becomes a list of one, and `:` becomes `**`, which binds
 * tighter than `*`.
 */
function toExpression(text: string): string {
  const token = new RegExp(`${NAME.source}|${QUOTED.source}|\\*\\s*\\*|[^\\s+*(),-]|\\s`, "gu");
  const rewrite = (match: string, quoted?: string, word?: string, bracket?: string) => {
    if (quoted ?? word) return quoteName(match, quoted, word, bracket);
    if (QUOTED.test(match)) return JSON.stringify([match.slice(1, -1)]);
    if (match === ":") return "**";
    if (match.trim() === "") return " ";
    if (match === "~") throw new Error("the outcome goes in --time and --event, so leave out the ~ and its left side");
    if ("`'\"".includes(match)) throw new Error(`a ${match === "`" ? "backquote" : "quote"} is not closed`);
    throw new Error(`"${match}" has no meaning here${/[*^/<>]/.test(match) ? ", so put arithmetic inside I()" : ""}`);
  };
  return replaceCalls(
    text,
    ["I", "offset"],
    (name, inside) => `${name}(${JSON.stringify(inside)})`,
    (between) => between.replace(token, rewrite),
  );
}

/** The parts of a sum, in order. Thousands of them nest too deeply for recursion. */
function summands(expression: jsep.Expression): jsep.CoreExpression[] {
  const parts: jsep.CoreExpression[] = [];
  for (const pending = [expression]; pending.length > 0;) {
    const node = pending.pop() as jsep.CoreExpression;
    if (node.type === "BinaryExpression" && node.operator === "+") pending.push(node.right, node.left);
    else parts.push(node);
  }
  return parts;
}

function readParts(parts: jsep.CoreExpression[], mostTerms: number): Pick<Formula, "terms" | "strata" | "offsets"> {
  const callsOf = (name: string) => parts.filter((node) => calls(node, name)) as jsep.CallExpression[];
  const strata = callsOf("strata").flatMap((node) => {
    if (node.arguments.length === 0) throw new Error("strata() takes one or more columns");
    return node.arguments.map((argument) => categoryOf("strata", variableOf(argument as jsep.CoreExpression)));
  });
  const offsets = callsOf("offset").map(arithmeticOf);
  const others = parts.filter((node) => !calls(node, "strata") && !calls(node, "offset"));
  return {
    terms: distinct(expandAll(others, mostTerms)),
    ...(strata.length > 0 && { strata: distinct(strata.map((variable) => [variable])).flat() }),
    ...(offsets.length > 0 && { offsets }),
  };
}

function calls(node: jsep.CoreExpression, name: string): boolean {
  return node.type === "CallExpression" && node.callee.name === name;
}

type Term = readonly Variable[];

function expandAll(parts: jsep.CoreExpression[], mostTerms: number): Term[] {
  const checkCount = (count: number) => {
    if (count > mostTerms) throw new TdrocError("too-large", `The formula has over ${mostTerms} terms, the limit.`);
  };
  let count = 0;
  const expand = (node: jsep.CoreExpression): Term[] => {
    if (node.type !== "BinaryExpression") return [[variableOf(node)]];
    if (node.operator === "-") throw new Error('"-" has no meaning here, so put arithmetic inside I()');
    const [left, right] = [node.left, node.right].map((side) => expandAll(summands(side), mostTerms));
    checkCount(left.length * right.length);
    const products = left.flatMap((a) =>
      right.map((b) => [...a, ...b.filter((x) => !a.some((y) => x.label === y.label))]),
    );
    return node.operator === "*" ? [...left, ...right, ...products] : products;
  };
  return parts.flatMap((node) => {
    const terms = expand(node);
    checkCount((count += terms.length));
    return terms;
  });
}

function variableOf(node: jsep.CoreExpression): Variable {
  if (node.type === "Literal" && typeof node.value === "string") {
    return { label: node.value, column: node.value, transforms: [] };
  }
  if (node.type === "Literal") throw new Error(`the number ${node.raw} is not a term`);
  if (node.type === "ArrayExpression") throw new Error("quotes are for a level, as in factor(grade,'II')");
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") {
    throw new Error(
      node.type === "BinaryExpression"
        ? "a function takes one column, so put arithmetic inside I(), as in log(I(x+1))"
        : "a term or an operator is out of place",
    );
  }
  const name = String(node.callee.name);
  if (name === "I") return arithmeticOf(node);
  if (name === "strata" || name === "offset") throw new Error(`${name}() must be a term of its own`);
  if (!["log", "sqrt", "factor", "rcs"].includes(name)) throw new Error(`there is no function "${name}"`);
  const [first, ...rest] = node.arguments as jsep.CoreExpression[];
  if (!first || (rest.length > +(name === "factor") && name !== "rcs")) throw new Error(`${name}() takes one column`);
  const inner = variableOf(first);
  if (name === "factor") return { ...categoryOf(name, inner), ...(rest[0] && { baseline: levelOf(rest[0]) }) };
  if (inner.isFactor || inner.knots) throw new Error(`${name}() cannot be applied to ${inner.label}`);
  if (name === "log" || name === "sqrt") {
    return { ...inner, label: `${name}(${inner.label})`, transforms: [...inner.transforms, name] };
  }
  const numbers = rest.flatMap(numbersIn);
  return { ...inner, label: `rcs(${[inner.label, ...numbers].join(",")})`, knots: knotsOf(numbers) };
}

function arithmeticOf(node: jsep.CallExpression): Variable {
  const text = String(node.arguments[0].value);
  const label = `${String(node.callee.name)}(${text.replace(/(`[^`]*`)|\s/g, "$1")})`;
  return { label, column: label, arithmetic: parseArithmetic(text), transforms: [] };
}

function categoryOf(name: string, inner: Variable): Variable {
  if (inner.label !== inner.column || inner.arithmetic)
    throw new Error(`${name}() cannot be applied to ${inner.label}`);
  return { ...inner, label: `${name}(${inner.label})`, isFactor: true };
}

/** A level, in quotes or not. */
function levelOf(node: jsep.CoreExpression): string {
  const level = (node.type === "ArrayExpression" ? node.elements[0] : node) as jsep.CoreExpression;
  if (level.type === "Literal") return String(level.value);
  if (level.type === "UnaryExpression" && level.operator === "-") return `-${levelOf(level.argument as jsep.Literal)}`;
  throw new Error("factor() takes a column and its baseline level, as in factor(grade,'II')");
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
  const seen = new Set<string>();
  return terms.filter((term) => seen.size < seen.add(JSON.stringify(term.map(({ label }) => label).sort())).size);
}
