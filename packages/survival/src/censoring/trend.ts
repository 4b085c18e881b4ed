import { CENSORED, sum, type WeightedCohort } from "@tdroc/core/internal";
import { countBefore } from "../risk-sets.js";
import type { Trend } from "./censoring.js";

/** The two-sided 1% point of the normal distribution. */
const CRITICAL = 2.576;
/** Mid-ranks that are all equal leave residuals of rounding alone, whose share of the weight stays below this. */
const ROUNDING = 1e-9;

/**
 * Tests whether censoring, or entry, depends on a score with the mid-ranks `ranks`. For each of the ascending
 * `horizons`, it gives the trend before then if that is significant at 1%.
 *
 * This is a score test with a robust variance, z = Σr/√Σr². One who is censored has r = w(u − ū), with ū the mean among
 * those who could then be censored. A late entrant is set against those at risk in the same way, since both are
 * survivors of one population if entry is unrelated to the score. It counts by its place among the late entrants, or
 * else early entry of low scores would cancel late entry of high ones.
 */
export function observationTrends(
  { cohort, weights }: WeightedCohort,
  ranks: Float64Array,
  horizons: readonly number[],
): (Trend | undefined)[] {
  const { times, starts, status, entry, size } = cohort;
  let atRisk = entry ? 0 : sum(weights);
  let rankSum = atRisk / 2;
  let squareSum = 0;
  for (let i = 0; !entry && i < size; i++) squareSum += weights[i] * ranks[i] * ranks[i];
  const [censoring, entering] = [new Residuals(), new Residuals()];
  let [k, entered, fromStart] = [0, 0, 0];
  const trends: (Trend | undefined)[] = [];
  for (const horizon of horizons) {
    for (const end = countBefore(times, horizon); k < end; k++) {
      const first = entered;
      for (; entry && entered < size && entry.firstAtRisk[entry.order[entered]] === k; entered++) {
        const i = entry.order[entered];
        atRisk += weights[i];
        rankSum += weights[i] * ranks[i];
        squareSum += weights[i] * ranks[i] * ranks[i];
      }
      if (first === 0) fromStart = entered;
      for (let j = first; entry && j < entered; j++) {
        const [i, mean] = [entry.order[j], rankSum / atRisk];
        entering.add(weights[i] * (entered - fromStart), ranks[i] - mean, squareSum / atRisk - mean * mean);
      }
      let censored = 0;
      let censoredRanks = 0;
      let censoredSquares = 0;
      for (let i = starts[k]; i < starts[k + 1]; i++) {
        atRisk -= weights[i];
        rankSum -= weights[i] * ranks[i];
        squareSum -= weights[i] * ranks[i] * ranks[i];
        const weight = weights[i] * +(status[i] === CENSORED);
        censored += weight;
        censoredRanks += weight * ranks[i];
        censoredSquares += weight * ranks[i] * ranks[i];
      }
      if (censored === 0) continue;
      const mean = (rankSum + censoredRanks) / (atRisk + censored);
      const spread = (squareSum + censoredSquares) / (atRisk + censored) - mean * mean;
      for (let i = starts[k]; i < starts[k + 1]; i++)
        censoring.add(weights[i] * +(status[i] === CENSORED), ranks[i] - mean, spread);
    }
    trends.push(significant("censoring", censoring) ?? significant("entry", entering));
  }
  return trends;
}

/** If nobody with a rare score is censored, the residuals are all tiny and alike, so their own spread is not enough. */
function significant(of: Trend["of"], { z, total, expectedSquares }: Residuals): Trend | undefined {
  return Math.abs(z) > CRITICAL && total ** 2 > CRITICAL ** 2 * expectedSquares ? { of, z } : undefined;
}

class Residuals {
  total = 0;
  expectedSquares = 0;
  private squares = 0;
  private weightSquares = 0;

  add(weight: number, gap: number, spread: number): void {
    if (weight === 0) return;
    this.total += weight * gap;
    this.squares += (weight * gap) ** 2;
    this.weightSquares += weight * weight;
    this.expectedSquares += weight * weight * spread;
  }

  get z(): number {
    return this.squares > ROUNDING ** 2 * this.weightSquares ? this.total / Math.sqrt(this.squares) : 0;
  }
}
