import logGamma from "@stdlib/math-base-special-gammaln";
import { chiSquareTail, normalCdf, normalQuantile } from "./tails.js";

/** With more degrees of freedom, the continued fraction loses more digits than the normal limit does. */
const NORMAL_DEGREES = 1e8;
const MOST_STEPS = 10_000;

/** The chance that Student's t lies further from 0 than `statistic`. `degrees` may be a fraction, or infinite. */
export function studentTails(statistic: number, degrees: number): number {
  return degrees > NORMAL_DEGREES ? 2 * normalCdf(-Math.abs(statistic)) : fisherTail(statistic ** 2, 1, degrees);
}

/** The chance that an F variable exceeds `statistic`. */
export function fisherTail(statistic: number, numerator: number, denominator: number): number {
  if (denominator > NORMAL_DEGREES) return chiSquareTail(statistic * numerator, numerator);
  return betaShare(denominator / (numerator * statistic), denominator / 2, numerator / 2);
}

/** The value that |t| stays within with the chance `level`. */
export function studentCritical(level: number, degrees: number): number {
  if (degrees === Infinity) return -normalQuantile((1 - level) / 2);
  // Thousands of markers, or the points of a curve, ask for the same value in turn.
  if (last?.level !== level || last.degrees !== degrees)
    last = { level, degrees, critical: solveCritical(level, degrees) };
  return last.critical;
}

let last: { level: number; degrees: number; critical: number } | undefined;

function solveCritical(level: number, degrees: number): number {
  let critical = -normalQuantile((1 - level) / 2);
  if (degrees > NORMAL_DEGREES) return critical;
  const logPeak = logGamma((degrees + 1) / 2) - logGamma(degrees / 2) - Math.log(Math.PI * degrees) / 2;
  // The tails are convex, so Newton's steps rise from the normal value and never overshoot.
  for (let step = Infinity, count = 0; step > 1e-9 * critical && count < MOST_STEPS; count++) {
    const density = Math.exp(logPeak - ((degrees + 1) / 2) * Math.log1p(critical ** 2 / degrees));
    critical += step = (studentTails(critical, degrees) - (1 - level)) / (2 * density);
  }
  return critical;
}

/**
 * The regularised incomplete beta function at x = odds/(1 + odds), by Lentz's (1976) continued fraction. That spares
 * every start-up the loading of a general library.
 */
function betaShare(odds: number, a: number, b: number): number {
  if (odds > (a + 1) / (b + 1)) return 1 - betaShare(1 / odds, b, a);
  const x = odds / (1 + odds);
  let [fraction, upper, lower] = [1, 1, 0];
  for (let k = 1; k < MOST_STEPS; k++) {
    const m = k >> 1;
    const term = (x * (k % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + k - 1) * (a + k));
    upper = 1 + term / upper;
    lower = 1 / (1 + term * lower);
    fraction *= upper * lower;
    if (!(Math.abs(upper * lower - 1) > 1e-15)) break;
  }
  const logScale = logGamma(a + b) - logGamma(a) - logGamma(b) - a * Math.log1p(1 / odds) - b * Math.log1p(odds);
  return Math.exp(logScale) / (a * fraction);
}
