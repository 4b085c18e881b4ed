import { randomStreams } from "@tdroc/core/random";

const COEFFICIENTS = [0.7, -0.5, 0.4, 0.3, -0.3, 0.2, 0.1, 0, 0, 0];
const DAYS_PER_UNIT = 365;

/** The names of the covariates. */
export const TERMS = COEFFICIENTS.map((_, j) => `x${j + 1}`);

/** The columns: `m1` is the true score, `m2` adds noise to it, and `risk` is the true chance of the event by time 1. */
export const COLUMNS = ["time", "event", ...TERMS, "m1", "m2", "risk"];

/** The rows of a cohort with proportional hazards and uniform censoring. `tied` rounds times to days. */
export function* simulateRows(size: number, baseHazard: number, tied: boolean): Generator<number[]> {
  const random = randomStreams(1)(0);
  for (let i = 0; i < size; i++) {
    const x = COEFFICIENTS.map(() => random.normal());
    const score = x.reduce((sum, value, j) => sum + value * COEFFICIENTS[j], 0);
    const hazard = baseHazard * Math.exp(score);
    const failure = random.exponential() / hazard;
    const censoring = 4 * random.uniform();
    const exact = Math.min(failure, censoring);
    const time = tied ? noonOf(exact) : exact;
    yield [time, Number(failure <= censoring), ...x, score, score + random.normal(), 1 - Math.exp(-hazard)];
  }
}

/** The middle of the day. It misses a whole horizon, where tdroc and the peers treat a censoring differently. */
export function noonOf(time: number): number {
  return (Math.floor(time * DAYS_PER_UNIT) + 0.5) / DAYS_PER_UNIT;
}
