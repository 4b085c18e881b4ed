import { CAUSE, cellNumber, checkHorizon, checkHorizonCount, type Cohort } from "@tdroc/core/internal";
import { usage } from "./usage.js";

/**
 * The horizons of a list such as `365,730`, in which `FROM:TO:STEP` stands for a grid. A grid has no rounding drift:
 * `0.1:1:0.1` holds exactly 0.3 and ends at exactly 1.
 */
export function parseHorizons(text: string): number[] {
  const horizons = text.split(",").flatMap((item) => {
    const numbers = item.split(":").map((part) => (/\d/.test(part) ? cellNumber(part.trim()) : NaN));
    if (numbers.some(Number.isNaN) || (numbers.length !== 1 && numbers.length !== 3)) {
      throw usage(`--at takes times such as 365,730 or a grid such as 365:3650:365, not "${item}".`);
    }
    const [from, to, step] = numbers.map(checkHorizon);
    if (numbers.length === 1) return from;
    if (step === 0 || to < from) throw usage(`The grid ${item} must be FROM:TO:STEP, rising by a step above 0.`);
    return evenGrid(from, to, step);
  });
  checkHorizonCount(horizons.length);
  return horizons;
}

/** The distinct horizons of a plan, ascending. */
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
