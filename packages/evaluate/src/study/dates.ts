import { badCell, columnOf, isMissing, placeOf, TdrocError, type Cell, type Table } from "@tdroc/core/internal";
import dayjs from "dayjs";
import customParseFormat from "dayjs/plugin/customParseFormat.js";
import utc from "dayjs/plugin/utc.js";

/** Whether the day or the month comes first. */
export type DateOrder = "dmy" | "mdy";

const ORDERS = ["dmy", "mdy"] as const;
const DAY_MS = 86_400_000;
const CLOCK = /[T\s:,]+(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:Z|UTC|([+-])(\d\d):?(\d\d)?)?$/i;

/** The days since 1970 that a date stands for in each order, with `NaN` where it is not a date. */
type Readings = Record<DateOrder, number>;

/**
 * Columns of dates as days since 1970, with `NaN` where one is missing. The order of day and month is the one that
 * fits all of them. The time of day counts as a fraction.
 */
export function readDates(table: Table, names: readonly string[], stated?: DateOrder): Float64Array[] {
  const known = new Map<string, Readings>();
  /** For each order, the first cell that rules it out. */
  const against: Partial<Record<DateOrder, string>> = {};
  let ambiguous: string | undefined;
  const columns = names.map((name) => {
    const cells = columnOf(table, name);
    const days = { dmy: new Float64Array(cells.length).fill(NaN), mdy: new Float64Array(cells.length).fill(NaN) };
    const show = (row: number) => `"${String(cells[row])}" at ${placeOf(table, row, name)} of column "${name}"`;
    for (let row = 0; row < cells.length; row++) {
      if (isMissing(cells[row])) continue;
      const { date, fraction } = splitClock(cells[row]);
      let readings = known.get(date);
      if (!readings) {
        known.set(date, (readings = readingsOf(date)));
        const unfit = ORDERS.filter((order) => Number.isNaN(readings?.[order]));
        if (unfit.length === 2) throw badCell(table, name, row, whyNotADate(cells[row]));
        if (unfit.length === 1) against[unfit[0]] ??= show(row);
        else if (readings.dmy !== readings.mdy) ambiguous ??= show(row);
      }
      days.dmy[row] = readings.dmy + fraction;
      days.mdy[row] = readings.mdy + fraction;
    }
    return days;
  });
  const order = settleOrder(against, ambiguous, stated);
  return columns.map((days) => days[order]);
}

function settleOrder(against: Partial<Record<DateOrder, string>>, ambiguous?: string, stated?: DateOrder): DateOrder {
  const refuse = (message: string, dateOrder?: readonly string[]) =>
    new TdrocError("bad-value", message, dateOrder && { choices: { dateOrder } });
  if (against.dmy && against.mdy) {
    throw refuse(`The day comes first in ${against.mdy}, but the month in ${against.dmy}. Write all dates one way.`);
  }
  if (stated && against[stated])
    throw refuse(`${against[stated]} does not fit --date-order ${stated}. Leave that out.`);
  if (stated ?? against.dmy ?? against.mdy ?? !ambiguous) return stated ?? (against.dmy ? "mdy" : "dmy");
  throw refuse(
    `No date shows whether the day or the month comes first, as in ${ambiguous}. ` +
      "Give --date-order dmy if it is the day, or --date-order mdy if it is the month.",
    ORDERS,
  );
}

function splitClock(cell: Cell | Date): { date: string; fraction: number } {
  const text = cell instanceof Date ? String(cell.toJSON()) : String(cell).trim();
  const clock = text.includes(":") ? CLOCK.exec(text) : null;
  if (!clock || Number(clock[1]) > 24) return { date: text, fraction: 0 };
  const [, hour, minutes, seconds = 0, half, sign = "+", zoneHours = 0, zoneMinutes = 0] = clock;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = Number(`${sign}1`) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const fraction = (60 * (60 * hours + Number(minutes) - zone) + Number(seconds)) / 86_400;
  return { date: text.slice(0, clock.index), fraction };
}

function readingsOf(date: string): Readings {
  const parts = /^(1[89]|2[01])\d{6}$/.test(date)
    ? [date.slice(0, 4), date.slice(4, 6), date.slice(6)]
    : (date.match(/\d+|\p{L}+/gu) ?? []);
  if (parts.length !== 3) return { dmy: NaN, mdy: NaN };
  const [a, b, c] = parts;
  const isWord = (part: string) => !/\d/.test(part);
  const sure = /^\d{4}$/.test(a) ? dayOf(a, b, c) : isWord(b) ? dayOf(c, b, a) : isWord(a) ? dayOf(c, a, b) : undefined;
  return { dmy: sure ?? dayOf(c, b, a), mdy: sure ?? dayOf(c, a, b) };
}

function dayOf(year: string, month: string, day: string): number {
  dayjs.extend(customParseFormat);
  dayjs.extend(utc);
  const isNamed = !/\d/.test(month);
  const monthText = isNamed ? month[0].toUpperCase() + month.slice(1, 3).toLowerCase() : Number(month);
  const format = `${year.length === 2 ? "YY" : "YYYY"} ${isNamed ? "MMM" : "M"} D`;
  return dayjs.utc(`${year} ${monthText} ${Number(day)}`, format, true).valueOf() / DAY_MS;
}

function whyNotADate(cell: Cell): string {
  return typeof cell === "number"
    ? "That is a number, where a date belongs. For a duration, give --time in place of --start and --end. " +
        "If a spreadsheet shows a date so, format the column as dates."
    : "That is not a whole date such as 2020-12-31, 31.12.2020, 12/31/2020 or 31DEC2020. Correct it or, if it means " +
        "that the date is unknown, name it with --missing.";
}
