import jsep from "jsep";

/** Arithmetic on columns, as plain data: a number, the name of a column, or an operation. */
export type Arithmetic = number | string | { readonly operation: string; readonly operands: readonly Arithmetic[] };

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["**", (a, b) => a ** b],
  ["<", (a, b) => +(a < b)],
  ["<=", (a, b) => +(a <= b)],
  [">", (a, b) => +(a > b)],
  [">=", (a, b) => +(a >= b)],
  ["==", (a, b) => +(a === b)],
  ["!=", (a, b) => +(a !== b)],
  ["pmin", Math.min],
  ["pmax", Math.max],
  ...(["log", "log2", "log10", "sqrt", "exp", "abs"] as const).map((name) => [name, Math[name]] as const),
  ["I", (a) => a],
]);

/** A name in backquotes, or a word or number together with the bracket that makes it a function. */
export const NAME = /`([^`]+)`|([\p{L}\p{M}\p{N}_.]+(?:(?<=\d[eE])[+-]\d+)?)(\s*\()?/u;

/** A match of {@link NAME} as jsep should see it: a column becomes a string, and numbers and functions stay. */
export function quoteName(match: string, quoted?: string, word?: string, bracket?: string): string {
  if (quoted) return JSON.stringify(quoted);
  if (bracket || /^[\d.]+(e[+-]?\d+)?$/i.test(word ?? "")) return match;
  return JSON.stringify(word).replace(/([+-]\d+)"$/, '"$1');
}

/** Parses what stands inside `I()` or `offset()`. It is never run as code. */
export function parseArithmetic(text: string): Arithmetic {
  const token = new RegExp(`${NAME.source}|[(^'"]`, "gu");
  const rewritten = text.replace(token, (match, quoted?: string, word?: string, bracket?: string) => {
    if (quoted ?? word) return quoteName(match, quoted, word, bracket);
    // jsep forgets plain brackets, which are all that tells (-x)^2 from -x^2.
    if (match === "(") return "I(";
    if (match === "^") return "**";
    throw new Error("arithmetic takes no text, so use factor() for a category");
  });
  const arithmetic = read(jsep(rewritten));
  if (arithmeticColumns(arithmetic).length === 0) throw new Error(`"${text}" reads no column`);
  return arithmetic;
}

/** The columns that it reads. */
export function arithmeticColumns(arithmetic: Arithmetic): string[] {
  if (typeof arithmetic === "object") return arithmetic.operands.flatMap(arithmeticColumns);
  return typeof arithmetic === "string" ? [arithmetic] : [];
}

/** Its value in each of `size` rows. */
export function compute(arithmetic: Arithmetic, size: number, column: (name: string) => Float64Array): Float64Array {
  if (typeof arithmetic === "number") return new Float64Array(size).fill(arithmetic);
  if (typeof arithmetic === "string") return column(arithmetic);
  const apply = OPERATIONS.get(arithmetic.operation) ?? (() => NaN);
  const [first, second = first] = arithmetic.operands.map((operand) => compute(operand, size, column));
  // A comparison would otherwise turn an undefined value into a plain 0.
  return first.map((a, row) => (Number.isNaN(a) || Number.isNaN(second[row]) ? NaN : apply(a, second[row])));
}

function read(expression: jsep.Expression): Arithmetic {
  const node = expression as jsep.CoreExpression;
  if (node.type === "Literal") return node.value as number | string;
  if (node.type === "UnaryExpression" && "+-".includes(node.operator)) {
    return { operation: node.operator, operands: [0, read(node.argument)] };
  }
  if (node.type === "BinaryExpression" && OPERATIONS.has(node.operator)) {
    const left = node.left as jsep.CoreExpression;
    // A power binds tighter than a sign, which jsep has the other way round.
    if (node.operator === "**" && left.type === "UnaryExpression") {
      return read({ ...left, argument: { ...node, left: left.argument } });
    }
    return { operation: node.operator, operands: [read(left), read(node.right)] };
  }
  if (node.type !== "CallExpression") throw new Error("arithmetic takes + - * / ^, comparisons and brackets");
  const operation = String(node.callee.name);
  const count = OPERATIONS.get(operation)?.length;
  if (!count) throw new Error(`there is no function "${operation}"`);
  if (node.arguments.length !== count) throw new Error(`${operation}() takes ${count === 1 ? "one value" : "two"}`);
  return { operation, operands: node.arguments.map(read) };
}
