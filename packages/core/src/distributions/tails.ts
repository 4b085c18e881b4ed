import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";

/** Φ(x), the standard normal distribution function. */
export function normalCdf(x: number): number {
  return erfc(-x / Math.SQRT2) / 2;
}

/** Φ⁻¹(p), the standard normal quantile. */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

/**
 * The chance that a chi-square variable with a whole number of `degrees` of freedom exceeds `statistic`. That is a finite
 * sum, which spares every start-up the loading of a general incomplete gamma function.
 */
export function chiSquareTail(statistic: number, degrees: number): number {
  if (!(statistic > 0)) return 1;
  const half = statistic / 2;
  const isOdd = degrees % 2 === 1;
  let tail = isOdd ? erfc(Math.sqrt(half)) : 0;
  let logTerm = isOdd ? Math.log(2 * Math.sqrt(half / Math.PI)) - half : -half;
  for (let shape = isOdd ? 1.5 : 1; shape <= degrees / 2; shape++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(half / shape);
  }
  return Math.min(tail, 1);
}
