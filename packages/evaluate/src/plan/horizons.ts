import {
  CAUSE,
  cellNumber,
  checkHorizon,
  checkHorizonCount,
  convertTime,
  TdrocError,
  TIME_UNITS,
  type Cohort,
  type TimeUnit,
} from "@tdroc/core/internal";
import { unitOf } from "../study/subject-options.js";
import { usage } from "./usage.js";

const WITH_UNIT = /^(.*[\d.]) ?(d|days?|w|wks?|weeks?|m|mos?|months?|y|yrs?|years?)$/i;

/**
 * The horizons of a list such as `365,730`, in which `FROM:TO:STEP` stands for a grid. A grid has no rounding drift:
 * `0.1:1:0.1` holds exactly 0.3 and ends at exactly 1. Given the `unit` of the data, a time may have its own: `6m,5y`.
 */
export function parseHorizons(text: string, unit?: TimeUnit): number[] {
  const horizons = text.split(",").flatMap((item) => {
    const parts = item.split(":");
    const numbers = parts.map((part) => typedTime(part, unit));
    if (numbers.some(Number.isNaN) || (numbers.length !== 1 && numbers.length !== 3)) {
      throw usage(`--at takes times such as 365,730 or 6m,5y, or a grid such as 365:3650:365, not "${item}".`);
    }
    const [from, to, step] = numbers.map(checkHorizon);
    if (numbers.length === 1) return from;
    if (new Set(parts.filter((part) => Number(part) !== 0).map((part) => WITH_UNIT.test(part.trim()))).size > 1) {
      throw usage(`In the grid ${item}, give every time its unit, as in 1y:5y:6m.`);
    }
    if (step === 0 || to < from) throw usage(`The grid ${item} must be FROM:TO:STEP, rising by a step above 0.`);
    return evenGrid(from, to, step);
  });
  checkHorizonCount(horizons.length);
  return horizons;
}

/** The distinct horizons of a plan, ascending, in the unit of its data. */
export function horizonsOf(plan: { at?: ArrayLike<number | string>; unit?: TimeUnit; start?: string }): number[] {
  const { at } = plan;
  if (typeof at !== "object" || !at?.length) return checkHorizons(undefined);
  checkHorizonCount(at.length);
  return checkHorizons(
    Array.from(at).flatMap((item) => (typeof item === "string" ? parseHorizons(item, unitOf(plan)) : item)),
  );
}

/** The distinct landmarks of a plan, ascending, in the unit of its data. */
export function landmarksOf(plan: { landmark?: ArrayLike<number | string>; unit?: TimeUnit; start?: string }) {
  return plan.landmark && horizonsOf({ ...plan, at: plan.landmark });
}

/** The time that static controls outlive, if the plan has one, in the unit of its data. */
export function controlsAfterOf(plan: {
  controlsAfter?: number | string;
  unit?: TimeUnit;
  start?: string;
}): number | undefined {
  return plan.controlsAfter === undefined ? undefined : timeOf(plan.controlsAfter, unitOf(plan), "--controls-after");
}

/** The value of an option that is one time, in the `unit` of the data. */
export function timeOf(value: unknown, unit: TimeUnit | undefined, flag: string): number {
  const time = typeof value === "string" ? typedTime(value, unit) : value;
  if (typeof time === "number" && time > 0 && time < Infinity) return time;
  throw usage(`${flag} must be a time above 0, such as 1826 or 5y, not ${JSON.stringify(value)}.`);
}

function typedTime(text: string, unit: TimeUnit | undefined): number {
  const [, digits = text.trim(), name] = WITH_UNIT.exec(text.trim()) ?? [];
  const time = /\d/.test(digits) ? cellNumber(digits) : NaN;
  const own = TIME_UNITS.find((known) => known[0] === name?.[0].toLowerCase());
  if (own === undefined || Number.isNaN(time)) return time;
  if (unit !== undefined) return Number(convertTime(time, own, unit).toPrecision(14));
  const message = `To understand the horizon "${text.trim()}", say what the follow-up times are in: --unit ${TIME_UNITS.join(", ")}.`;
  throw new TdrocError("usage", message.replace(/, (?=years)/, " or "), { choices: { unit: TIME_UNITS } });
}

/** The distinct horizons, ascending. */
export function checkHorizons(at: ArrayLike<number> | undefined): number[] {
  if (typeof at !== "object" || !at?.length)
    throw usage("--at is needed: one or more horizons, such as 365,730 or, in a plan, [365, 730].");
  checkHorizonCount(at.length);
  return [...new Set(Array.from(at, checkHorizon))].sort((a, b) => a - b);
}

/** From `from` up to `to` by `step`, without the drift of repeated addition. */
export function evenGrid(from: number, to: number, step: number): number[] {
  const length = checkHorizonCount(Math.floor((to - from) / step + 1e-9) + 1);
  return Array.from({ length }, (_, k) => Number((from + k * step).toPrecision(14)));
}

/** The smallest of 1, 2 and 5 times a power of ten that covers `range` in at most `steps`. */
export function roundStep(range: number, steps: number): number {
  const power = 10 ** Math.floor(Math.log10(range / steps));
  return power * ([1, 2, 5].find((factor) => factor * power * steps >= range * (1 - 1e-9)) ?? 10);
}

/** Round times, from when a twentieth of the cases have arisen until a tenth of the subjects are left. */
export function defaultHorizons({ time, status, size }: Cohort, latest = Infinity): number[] {
  const caseTimes = time.filter((_, i) => status[i] === CAUSE);
  const first = caseTimes[Math.min(Math.max(4, Math.floor(caseTimes.length / 20)), caseTimes.length - 1)];
  const last = Math.min(time[Math.floor(0.9 * (size - 1))], latest);
  if (!(first < last)) return [Math.min(first ?? last, latest)];
  const step = roundStep(last - first, 40);
  return evenGrid(Math.ceil(first / step) * step, last, step).filter((horizon) => horizon < time[size - 1]);
}
