import { normalCdf } from "@tdroc/core/distributions";
import { dot } from "@tdroc/core/internal";
import { permutationTail } from "./permutation-tail.js";

/** Above this p-value the normal curve is good enough. */
export const TAIL = 0.01;

/** A statistic that is Σ outcomeᵢ·markerᵢ, or nearly, where the outcomes add up to 0. */
export interface LinearTest {
  /** The statistic's distance from its value under the null hypothesis. */
  readonly statistic: number;
  readonly outcome: Float64Array;
  /** Ranks or residuals, whose mean is small enough beside their spread to be taken out afterwards. */
  readonly marker: Float64Array;
  /** The variance of a sum with these terms under the study's design, unless its rows are independent. */
  readonly varianceOf?: (terms: Float64Array) => number;
  /** The subjects who count: those for whom this is not 0. */
  readonly present: Float64Array;
}

/**
 * The two-sided p-value of a marker that is unrelated to the outcome, and so as likely in any order. A variance that is
 * estimated from the data as they fell is smallest just where the statistic is extreme, which this one avoids.
 */
export function nullP({ statistic, outcome, marker, varianceOf, present }: LinearTest): number {
  const { count, mean, squares } = spreadOf(marker, present);
  let variance = (dot(outcome, outcome) * squares) / (count - 1);
  if (varianceOf) {
    // Kish's design effect carries the variance over to clusters and two-phase samples.
    const terms = new Float64Array(outcome.length);
    for (let i = 0; i < terms.length; i++) terms[i] = outcome[i] * (marker[i] - mean);
    variance *= varianceOf(terms) / dot(terms, terms);
  }
  const z = statistic / Math.sqrt(variance);
  const p = 2 * normalCdf(-Math.abs(z));
  if (!(p < TAIL)) return p;
  const own = (values: Float64Array) => (count === values.length ? values : values.filter((_, i) => present[i] !== 0));
  return permutationTail(z, own(outcome), own(marker));
}

function spreadOf(values: Float64Array, present: Float64Array) {
  let count = 0;
  let total = 0;
  let squares = 0;
  for (let i = 0; i < present.length; i++) {
    const counts = +(present[i] !== 0);
    count += counts;
    total += counts * values[i];
    squares += counts * values[i] * values[i];
  }
  return { count, mean: total / count, squares: squares - total ** 2 / count };
}
