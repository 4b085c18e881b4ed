import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import gammainc from "@stdlib/math-base-special-gammainc";

/** Φ(x), the standard normal distribution function. */
export function normalCdf(x: number): number {
  return erfc(-x / Math.SQRT2) / 2;
}

/** Φ⁻¹(p), the standard normal quantile. */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

/** The chance that a chi-square variable with `degrees` of freedom exceeds `statistic`. */
export function chiSquareTail(statistic: number, degrees: number): number {
  return statistic > 0 ? gammainc(statistic / 2, degrees / 2, true, true) : 1;
}
