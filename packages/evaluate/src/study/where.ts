import {
  categoriesOf,
  cellNumber,
  isPattern,
  keysOf,
  matchPattern,
  numbersOf,
  positionsWhere,
  TdrocError,
  toTable,
  typed,
  valueKey,
  type Table,
} from "@tdroc/core/internal";
import { readDates, type DateOrder } from "./dates.js";

const CONDITION = /^(.+?)\s*(!=|<>|<=|>=|==?|<|>)\s*(.*)$/s;
const ORDERINGS: Record<string, (value: number, limit: number) => boolean> = {
  "<": (value, limit) => value < limit,
  "<=": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  ">=": (value, limit) => value >= limit,
};

/** One condition of `where`. */
export interface Condition {
  readonly text: string;
  readonly column: string;
  readonly operator: string;
  readonly value: string;
}

export function parseCondition(text: string): Condition {
  const [, column, operator, value] = CONDITION.exec(String(text).trim()) ?? [];
  if (column !== undefined) return { text, column, operator, value: value.replace(/^(["'])([^"']*)\1$/, "$2") };
  throw new TdrocError(
    "usage",
    `--where takes a condition such as 'arm=A,B' or 'age>=50', in quotes because of the shell, not "${text}".`,
  );
}

/** The rows that meet all the conditions, or undefined if all do. A missing value meets none but `COLUMN=`. */
export function rowsWhere(table: Table, conditions: readonly Condition[], order?: DateOrder): Int32Array | undefined {
  if (conditions.length === 0) return undefined;
  const tests = conditions.map((condition) =>
    condition.operator in ORDERINGS ? comparison(table, condition, order) : membership(table, condition),
  );
  const rows = positionsWhere(table.rowCount, (row) => tests.every((test) => test(row)));
  if (rows.length > 0) return rows.length < table.rowCount ? rows : undefined;
  const all = conditions.map(({ text }) => `--where ${typed(text)}`).join(" and ");
  const hint = conditions.length > 1 ? " All must hold. For either of two values, write 'COLUMN=A,B'." : "";
  throw new TdrocError("bad-value", `No row meets ${all}.${hint}`);
}

function comparison(table: Table, { text, column, operator, value }: Condition, order?: DateOrder) {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(value);
  const limit = isDate ? readDates(toTable({ where: [value] }), ["where"])[0][0] : cellNumber(value);
  if (Number.isNaN(limit)) {
    throw new TdrocError("usage", `--where ${typed(text)} must compare with a number, or a date such as 2020-12-31.`);
  }
  const values = isDate
    ? readDates(table, [column], order)[0].map(Math.floor)
    : numbersOf(table, column, { allowMissing: true });
  const holds = ORDERINGS[operator];
  return (row: number) => holds(values[row], limit);
}

function membership(table: Table, { text, column, operator, value }: Condition) {
  const isWanted = operator.startsWith("=");
  const { levels, codes } = categoriesOf(table, column);
  if (value === "") return (row: number) => codes[row] < 0 === isWanted;
  const keys = levels.map(valueKey);
  const spellings = value.split(",").map((part) => part.trim());
  const isListed = new Uint8Array(levels.length);
  for (const key of keysOf(value, new Set(keys))) {
    const isWild = typeof key === "string" && isPattern(key) && !keys.includes(key);
    const matched = isWild && new Set(matchPattern(levels, spellings.find((part) => valueKey(part) === key) ?? key));
    const alike = [...levels.keys()].filter((code) => (matched ? matched.has(levels[code]) : keys[code] === key));
    // A mistyped value would silently select the wrong rows.
    if (alike.length === 0)
      throw absentValue(text, column, spellings.find((part) => valueKey(part) === key) ?? value, levels);
    // Letter case counts only where it tells values apart, as in the genotypes AA and Aa.
    const exact = typeof key === "string" ? alike.filter((code) => spellings.includes(levels[code])) : [];
    for (const code of exact.length > 0 ? exact : alike) isListed[code] = 1;
  }
  return (row: number) => codes[row] >= 0 && (isListed[codes[row]] === 1) === isWanted;
}

function absentValue(text: string, column: string, value: string, levels: readonly string[]): TdrocError {
  const shown = levels.slice(0, 10).map((level) => `"${level}"`);
  const held = shown.join(", ") + (levels.length > shown.length ? ` and ${levels.length - shown.length} more` : "");
  const problem = `--where ${typed(text)} names "${value}", which is not in column "${column}".`;
  return new TdrocError("bad-value", `${problem} It holds ${held || "no values"}.`);
}
