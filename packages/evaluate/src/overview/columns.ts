import { categoriesOf, cellNumber, isMissing, sortValues, type Column } from "@tdroc/core/internal";
import type { ColumnRole, ColumnSummary } from "../results/describe-result.js";

/** A column with no more values than this has each one counted. */
const MOST_LEVELS = 12;
/** Words that occur this many times each, on average, are categories however many there are. */
const LEAST_REPEATS = 5;

const DATE = /^\d{1,4}([-/.])(\d{1,2}|\p{L}{3})\1\d{1,4}\b|^\d{1,2}\p{L}{3}\d{4}/u;
const TIME_NAME =
  /^(?!age)(.*((?<!pro)time|days|weeks|months|years|follow|surv|duration|to_(death|event|visit))|(aval|fu|os|pfs|dfs)$)/i;
const EVENT_NAME =
  /event|status|dea(d|th)|died|c(e)?ns(o)?r|^cens|outcome|fail|case|relapse|recur|^(os|pfs|dfs|dss|pfi|dfi)$/i;

type Summary = Omit<ColumnSummary, "name" | "group" | "couldBe">;

/** What a column holds. */
export function summarise(column: Column): Summary {
  const numbers = new Float64Array(column.length);
  const words: string[] = [];
  let count = 0;
  for (let row = 0; row < column.length; row++) {
    const cell = column[row];
    if (isMissing(cell)) continue;
    const number = typeof cell === "string" && /^[a-z]/i.test(cell) ? NaN : cellNumber(cell);
    if (Number.isNaN(number)) words.push(String(cell));
    else numbers[count++] = number;
  }
  const known = count + words.length;
  const counts = { known, missing: column.length - known };
  if (known === 0) return { kind: "empty", ...counts, distinct: 0 };
  if (words.length === 0) {
    const { sorted } = sortValues(numbers.subarray(0, count));
    const distinct = sorted.reduce((total, value, k) => total + +(value !== sorted[k - 1]), 0);
    const quartiles = [0, 0.25, 0.5, 0.75, 1].map((share) => quantileSorted(sorted, share));
    const levels = distinct <= MOST_LEVELS ? { levels: levelsOf(column) } : {};
    return { kind: distinct === 2 ? "binary" : "number", ...counts, distinct, quartiles, ...levels };
  }
  const levels = levelsOf(column);
  const distinct = levels.length;
  if (words.every((word) => DATE.test(word)) && count === 0) return { kind: "date", ...counts, distinct };
  if (distinct <= MOST_LEVELS) return { kind: distinct === 2 ? "binary" : "category", ...counts, distinct, levels };
  if (count > words.length) return { kind: "text", ...counts, distinct, notNumber: words[0] };
  if (known < LEAST_REPEATS * distinct) return { kind: "text", ...counts, distinct };
  const commonest = levels.sort((a, b) => b.count - a.count).slice(0, MOST_LEVELS);
  return { kind: "category", ...counts, distinct, levels: commonest };
}

/** The parts that a column could play, from its values and, for an outcome, its name. */
export function rolesOf(
  name: string,
  { kind, known, distinct, quartiles, levels }: Summary,
  isId: boolean,
): ColumnRole[] {
  if (isId || (kind === "text" && distinct === known)) return ["id"];
  if (kind === "date") return ["date"];
  if (distinct < 2 && !EVENT_NAME.test(name)) return [];
  const [least, , , , most] = quartiles ?? [];
  if (least >= 0 && distinct > 2 && TIME_NAME.test(name) && !(levels && EVENT_NAME.test(name))) return ["time"];
  if (levels && EVENT_NAME.test(name)) return ["event"];
  const roles = {
    risk: !levels && least >= 0 && most <= 1,
    marker: quartiles !== undefined,
    group: levels !== undefined,
  };
  return (["risk", "marker", "group"] as const).filter((role) => roles[role]);
}

function levelsOf(column: Column): { value: string; count: number }[] {
  const { levels, codes } = categoriesOf({ columns: { column }, rowCount: column.length }, "column");
  const counts = new Int32Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return levels.map((value, k) => ({ value, count: counts[k] }));
}

/** Between the two nearest values, as R, NumPy and spreadsheets have it. */
function quantileSorted(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below === above ? below : below + (place % 1) * (above - below);
}
