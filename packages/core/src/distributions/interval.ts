import { checkNumber } from "../options.js";
import { normalCdf, normalQuantile } from "./tails.js";

/** The scale on which an estimate is taken to be normal. `log-log` is log(−log x). */
export type IntervalScale = "identity" | "logit" | "log" | "log-log";

/** The limits of a confidence interval. */
export interface Interval {
  /** The lower limit. */
  readonly lower: number;
  /** The upper limit. */
  readonly upper: number;
}

/** The number of standard errors on each side of a two-sided interval at `level`. */
export function criticalValue(level: number): number {
  return normalQuantile(
    (1 + checkNumber("--level", level, "between 0 and 1, such as 0.95", (x) => x > 0 && x < 1)) / 2,
  );
}

/** `critical` standard errors on each side of `estimate`, on `scale`. At the edge of its domain, the plain scale. */
export function waldInterval(estimate: number, se: number, critical: number, scale: IntervalScale): Interval {
  const margin = critical * se;
  if (margin > 0 && estimate > 0) {
    if (scale === "log") {
      const factor = Math.exp(margin / estimate);
      return { lower: estimate / factor, upper: estimate * factor };
    }
    if (scale === "logit" && estimate < 1) {
      const factor = Math.exp(margin / (estimate * (1 - estimate)));
      const against = (1 - estimate) / estimate;
      return { lower: 1 / (1 + against * factor), upper: 1 / (1 + against / factor) };
    }
    if (scale === "log-log" && estimate < 1) {
      const hazard = -Math.log(estimate);
      const factor = Math.exp(margin / (estimate * hazard));
      return { lower: Math.exp(-hazard * factor), upper: Math.exp(-hazard / factor) };
    }
  }
  return { lower: estimate - margin, upper: estimate + margin };
}

/** The two-sided p-value of the hypothesis that the true value is 0. */
export function waldP(estimate: number, se: number): number {
  return estimate === 0 ? 1 : 2 * normalCdf(-Math.abs(estimate) / se);
}
