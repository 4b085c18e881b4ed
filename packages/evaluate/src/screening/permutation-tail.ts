import { normalCdf } from "@tdroc/core/distributions";

const BINS = 32;
const MOST_STEPS = 50;

/** A variable of mean 0 and variance 1, with its values gathered into bins. */
interface Binned {
  readonly values: number[];
  readonly counts: number[];
  /** The share of the variance that the bins retain. */
  readonly retained: number;
  readonly kurtosis: number;
}

/**
 * The chance that Σ aᵢ·bᵢ, over random pairings of `a` and `b`, lies `z` SDs or more from its mean on either side. The
 * saddlepoint formula of Barndorff-Nielsen (1986) holds far out, where the normal curve does not: with few cases, and
 * a skewed or rare marker.
 */
export function permutationTail(z: number, a: Float64Array, b: Float64Array): number {
  // One variable is held, and the other drawn with replacement. That errs on the safe side, by its partner's kurtosis.
  const [drawn, held] = [binned(a), binned(b)].sort((x, y) => x.kurtosis - y.kurtosis);
  return Math.min(tailOf(z, drawn, held, a.length) + tailOf(-z, drawn, held, a.length), 1);
}

function tailOf(z: number, drawn: Binned, held: Binned, size: number): number {
  const unit = Math.sign(z) / Math.sqrt(size);
  // What the bins lose is the sum of many small terms, so it is taken as normal.
  const lost = Math.max(1 - drawn.retained * held.retained, 1e-6);
  const cumulants = (t: number) => {
    let [value, slope, curvature] = [(lost * t * t) / 2, lost * t, lost];
    held.values.forEach((level, k) => {
      const factor = level * unit;
      const tilted = tilt(drawn, t * factor);
      value += held.counts[k] * (tilted.logTotal - Math.log(size));
      slope += held.counts[k] * factor * tilted.mean;
      curvature += held.counts[k] * factor * factor * tilted.variance;
    });
    return { value, slope, curvature };
  };

  const target = Math.abs(z);
  let [low, high, t] = [0, Infinity, target];
  let at = cumulants(t);
  for (let step = 0; step < MOST_STEPS && Math.abs(at.slope - target) > 1e-7 * target; step++) {
    if (at.slope < target) low = t;
    else high = t;
    const next = Math.min(t + (target - at.slope) / at.curvature, 4 * t);
    t = next > low && next < high ? next : (low + high) / 2;
    at = cumulants(t);
  }
  const w = Math.sqrt(2 * (t * target - at.value));
  const tail = normalCdf(-w - Math.log((t * Math.sqrt(at.curvature)) / w) / w);
  // Chernoff's bound takes over at the very edge of the support, where the formula breaks down.
  return Math.min(tail, Math.exp((-w * w) / 2));
}

/** Bins of equal width, so that an outlier keeps a bin of its own. */
function binned(values: Float64Array): Binned {
  const size = values.length;
  let [least, most, mean] = [Infinity, -Infinity, 0];
  for (let i = 0; i < size; i++) {
    least = Math.min(least, values[i]);
    most = Math.max(most, values[i]);
    mean += values[i] / size;
  }
  const [totals, sizes] = [new Float64Array(BINS), new Float64Array(BINS)];
  const perUnit = (BINS - 1) / (most - least);
  let squares = 0;
  for (let i = 0; i < size; i++) {
    // Rounding about the ends of the range makes the bins of a reversed variable the mirror image.
    const bin = Math.round((values[i] - least) * perUnit);
    totals[bin] += values[i] - mean;
    sizes[bin]++;
    squares += (values[i] - mean) ** 2;
  }
  const spread = Math.sqrt(squares / size);
  const filled = Array.from(sizes.keys()).filter((bin) => sizes[bin] > 0);
  const levels = filled.map((bin) => totals[bin] / sizes[bin] / spread);
  const counts = filled.map((bin) => sizes[bin]);
  const moment = (power: number) => levels.reduce((total, level, k) => total + counts[k] * level ** power, 0) / size;
  return { values: levels, counts, retained: moment(2), kurtosis: moment(4) };
}

/** log Σ e^(s·x), and the mean and variance of x under the weights e^(s·x). */
function tilt({ values, counts }: Binned, s: number) {
  const peak = s > 0 ? values[values.length - 1] : values[0];
  let [total, first, second] = [0, 0, 0];
  for (let k = 0; k < values.length; k++) {
    const gap = values[k] - peak;
    const weight = counts[k] * Math.exp(s * gap);
    total += weight;
    first += weight * gap;
    second += weight * gap * gap;
  }
  const shift = first / total;
  return { logTotal: s * peak + Math.log(total), mean: peak + shift, variance: second / total - shift * shift };
}
