import { chiSquareTail, normalCdf, type Interval } from "@tdroc/core/distributions";

/** The confidence distribution of τ² is taken at this many of its quantiles. */
const QUANTILES = 100;

/** An estimate, on a scale where it is normal. */
export interface Effect {
  readonly y: number;
  readonly variance: number;
}

/** The mean of some effects and Hartung and Knapp's (2001) variance of it, with τ², their variance beyond chance, by REML. */
export function randomEffects(effects: readonly Effect[]): { mean: number; variance: number; between: number } {
  const between = lastThatHolds(effects[0].variance, (trial) => {
    const { mean, weights, total } = weighted(effects, trial);
    // The slope of the restricted log likelihood.
    return (
      effects.reduce((slope, { y }, j) => slope + weights[j] ** 2 * ((y - mean) ** 2 + 1 / total) - weights[j], 0) > 0
    );
  });
  const { mean, total, squares } = weighted(effects, between);
  return { mean, variance: squares / ((effects.length - 1) * total), between };
}

/**
 * Where a new effect should lie. It is normal given τ², which is mixed over its confidence distribution (Nagashima, Noma
 * and Furukawa 2019), here that of the Q-profile. To plug in an estimate of τ² covers too little, as that is often 0.
 */
export function predictionInterval(effects: readonly Effect[], level: number): Interval {
  const normals = Array.from({ length: QUANTILES }, (_, k) => {
    const isBelow = (trial: number) =>
      chiSquareTail(weighted(effects, trial).squares, effects.length - 1) < (k + 0.5) / QUANTILES;
    const between = lastThatHolds(effects[0].variance, isBelow);
    const { mean, total } = weighted(effects, between);
    return { mean, sd: Math.sqrt(between + 1 / total) };
  });
  const [{ mean: centre, sd: scale }] = normals;
  const limit = (side: number) => {
    const tail = (reach: number) =>
      normals.reduce((all, { mean, sd }) => all + normalCdf((side * (mean - centre) - reach) / sd), 0);
    return centre + side * lastThatHolds(scale, (reach) => tail(reach) > (QUANTILES * (1 - level)) / 2);
  };
  return { lower: limit(-1), upper: limit(1) };
}

function weighted(effects: readonly Effect[], between: number) {
  const weights = effects.map(({ variance }) => 1 / (variance + between));
  const total = weights.reduce((a, b) => a + b);
  const mean = effects.reduce((all, { y }, j) => all + weights[j] * y, 0) / total;
  return { weights, total, mean, squares: effects.reduce((all, { y }, j) => all + weights[j] * (y - mean) ** 2, 0) };
}

/** The value from 0 up at which `holds` stops being true, by doubling from `scale` and then halving. */
function lastThatHolds(scale: number, holds: (value: number) => boolean): number {
  if (!holds(0)) return 0;
  let [low, high] = [0, scale];
  while (holds(high)) high *= 2;
  while (high - low > 1e-7 * high) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return high;
}
