/** The units of time. A year is 365.25 days, and a month a twelfth of it. */
export const TIME_UNITS = ["days", "weeks", "months", "years"] as const;

/** A unit of time. A year is 365.25 days, and a month a twelfth of it. */
export type TimeUnit = (typeof TIME_UNITS)[number];

const DAYS: Record<TimeUnit, number> = { days: 1, weeks: 7, months: 365.25 / 12, years: 365.25 };

/** A time in another unit. */
export function convertTime(time: number, from: TimeUnit, to: TimeUnit): number {
  return from === to ? time : (time * DAYS[from]) / DAYS[to];
}

/**
 * A time as a person would say it: 1826.25 days are "5 years", and 730 are "730 days". Without a unit it is the bare
 * number, free of rounding noise.
 */
export function formatTime(time: number, unit?: TimeUnit): string {
  if (unit === undefined) return String(rounded(time));
  const isWholeIn = (other: TimeUnit) => time !== 0 && Number.isInteger(rounded(convertTime(time, unit, other)));
  const spoken = (["years", unit, "months", "weeks"] as const).find(isWholeIn) ?? unit;
  const count = rounded(convertTime(time, unit, spoken));
  return `${count} ${count === 1 ? spoken.slice(0, -1) : spoken}`;
}

function rounded(time: number): number {
  return Number.isInteger(time) ? time : Number(time.toPrecision(Math.abs(time) < 1e5 ? 7 : 12));
}
