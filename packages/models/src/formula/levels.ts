import {
  badCell,
  categoriesOf,
  cellNumber,
  columnOf,
  isMissing,
  LIMITS,
  placeOf,
  TdrocError,
  type Table,
} from "@tdroc/core/internal";
import type { LearnedVariable } from "./terms.js";

const MOST_LEVELS_SHOWN = 12;
/** A number that is not plainly written, such as "1,5", "12%" or "1 200". */
const NEARLY_NUMBER = /^[+−-]?\d[\d.,' ]*%?$/u;
/** Only what is surely a date, since a level such as "3mg10" must pass. */
const DATE =
  /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b|^\d{4}-\d\d-\d\dT|^(\d{1,2}[-/ ]?)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[-/ ]?(\d{1,2},? )?(\d\d){1,2}$/i;

/** The levels of a column that is a category, or nothing if it holds numbers. `isFactor` makes any column a category. */
export function learnLevels(table: Table, name: string, isFactor: boolean): Pick<LearnedVariable, "levels" | "rarest"> {
  if (!isFactor && !isCategory(table, name)) return {};
  const { levels, codes } = categoriesOf(table, name, { most: LIMITS.categories });
  if (levels.length < 2) {
    throw new TdrocError(
      "fit-failed",
      `The term "${name}" is constant: it has only the level "${levels[0] ?? ""}". Leave it out.`,
    );
  }
  const spellings = new Map<string, number>();
  for (const [code, level] of isFactor ? [] : levels.entries()) {
    const earlier = spellings.get(fold(level));
    spellings.set(fold(level), code);
    if (earlier === undefined) continue;
    const [first, second] = [earlier, code].map((at) => `"${levels[at]}" (${placeOf(table, codes.indexOf(at))})`);
    throw new TdrocError(
      "bad-value",
      `Column "${name}" has both ${first} and ${second}. Spell them alike if they are one category, or write ` +
        `factor(${name}) if they are two.`,
    );
  }
  const counts = levels.map(() => 0);
  for (const code of codes) if (code >= 0) counts[code]++;
  const count = Math.min(...counts);
  return { levels, rarest: { level: levels[counts.indexOf(count)], count } };
}

/** Each row's index into `levels`. A level that is not among them is refused. */
export function levelCodes(table: Table, name: string, levels: readonly string[]): Int32Array {
  const found = categoriesOf(table, name);
  const recode = found.levels.map((level) => levels.indexOf(level));
  const codes = found.codes.map((code) => (code < 0 ? code : recode[code]));
  const row = codes.indexOf(-1);
  if (row < 0) return codes;
  if (found.codes[row] < 0)
    throw badCell(table, name, row, "Every subject needs one: fill it in, or leave the row out.");
  throw badCell(
    table,
    name,
    row,
    `The model has not seen that level: it knows ${listLevels(levels)}. Recode it, or leave the row out.`,
  );
}

/** The one of `levels` that a formula means by `wanted`. */
export function findLevel(levels: readonly string[], wanted: string, column: string): string {
  const [spelt] = categoriesOf({ columns: { wanted: [wanted] }, rowCount: 1 }, "wanted").levels;
  const found = levels.find((level) => level === spelt) ?? levels.find((level) => fold(level) === fold(wanted));
  if (found !== undefined) return found;
  throw new TdrocError(
    "bad-value",
    `Column "${column}" has no level "${wanted}" to be the baseline. Its levels are ${listLevels(levels)}.`,
  );
}

function listLevels(levels: readonly string[]): string {
  const shown = levels.slice(0, MOST_LEVELS_SHOWN).map((level) => `"${level}"`);
  return shown.join(", ") + (levels.length > MOST_LEVELS_SHOWN ? ", …" : "");
}

/** Whether a column holds words alone. One that mixes them with numbers, or holds dates, is refused. */
function isCategory(table: Table, name: string): boolean {
  const column = columnOf(table, name);
  if (ArrayBuffer.isView(column) || Array.prototype.every.call(column, (cell) => typeof cell === "number"))
    return false;
  const cells = [...new Set(Array.from(column))].filter((cell) => !isMissing(cell));
  const words = cells.filter((cell) => Number.isNaN(cellNumber(cell)));
  const rowOf = (cell: unknown) => Array.prototype.indexOf.call(column, cell);
  // Yes and no are words here, so that they may stand beside "unknown".
  const hasNumbers = cells.some(
    (cell) => typeof cell === "number" || (/\d/.test(String(cell)) && !Number.isNaN(cellNumber(cell))),
  );
  if (words.length === 0) return !hasNumbers && cells.some((cell) => typeof cell === "string");
  const asCategory = `If its values are categories, write factor(${name}).`;
  const date = words.find((cell) => typeof cell === "object" || DATE.test(String(cell)));
  if (date !== undefined) {
    throw badCell(
      table,
      name,
      rowOf(date),
      `That is a date. Give a number instead, such as an age or a year. ${asCategory}`,
    );
  }
  if (!hasNumbers && !words.every((cell) => NEARLY_NUMBER.test(String(cell)))) return true;
  throw badCell(
    table,
    name,
    rowOf(words[0]),
    `${hasNumbers ? "It mixes numbers and text" : "That is not a plain number"}: replace the text with a number, or empty the cell if the value is unknown. ${asCategory}`,
  );
}

function fold(level: string): string {
  return level
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[\s_]+/g, " ")
    .trim()
    .toLowerCase();
}
