import { randomStreams } from "@tdroc/core/random";
import { noonOf } from "./simulate.js";

const SIGNALS = 10;
const COEFFICIENT = 0.3;

/** The columns of a table with that many markers. */
export function wideColumns(markers: number): string[] {
  return ["time", "event", ...Array.from({ length: markers }, (_, j) => `G${j + 1}`)];
}

/** The rows of a cohort with normal markers to three decimals, of which the first ten raise the hazard. */
export function* simulateWideRows(size: number, markers: number, tied: boolean): Generator<number[]> {
  const random = randomStreams(1)(0);
  for (let i = 0; i < size; i++) {
    const x = Array.from({ length: markers }, () => Math.round(1000 * random.normal()) / 1000);
    const score = x.slice(0, SIGNALS).reduce((sum, value) => sum + COEFFICIENT * value, 0);
    const failure = random.exponential() / (0.2 * Math.exp(score));
    const censoring = 1 + 7 * random.uniform();
    const exact = Math.min(failure, censoring);
    yield [tied ? noonOf(exact) : exact, Number(failure <= censoring), ...x];
  }
}
