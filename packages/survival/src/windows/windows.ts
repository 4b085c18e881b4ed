import { Buffers, countAtMost, dot, EPSILON, quantileIndex, sum, TdrocError } from "@tdroc/core/internal";
import type { Smoothing } from "../smoothing.js";
import { integers } from "./integers.js";
import type { Levels } from "./levels.js";

/** For each level of the score, the subjects from whom its curve is estimated. */
export interface Windows {
  /** The levels. */
  readonly levels: Levels;
  /** The lowest level in each level's window. */
  readonly from: Int32Array;
  /** One past the highest level in it. */
  readonly to: Int32Array;
  /** A kernel that fades with the distance in score. Without one, everyone in a window counts in full. */
  readonly taper?: Taper;
}

/** A kernel whose weight fades with the distance in score. */
export interface Taper {
  /** Its shape. */
  readonly kernel: "gaussian" | "epanechnikov";
  /** Its width, in units of the score. */
  readonly bandwidth: number;
  /** The score at the middle of each window. */
  readonly centres: Float64Array;
}

/** A Gaussian kernel is cut off at this many bandwidths. */
export const GAUSSIAN_REACH = 8;

/** The windows of checked `smoothing` options. `n`, the number of subjects, sets the default widths. */
export function smoothingWindows(levels: Levels, smoothing: Smoothing, n: number, buffers = new Buffers()): Windows {
  const windows = emptyWindows(levels, buffers);
  const hasKernel = (smoothing.bandwidth ?? smoothing.kernel) !== undefined;
  if ((hasKernel || smoothing.window === "symmetric") && !levels.values.every(Number.isFinite)) {
    throw new TdrocError(
      "bad-value",
      "An infinite score has no distance from the others. Smooth over ranks, with --span alone.",
    );
  }
  if (hasKernel) {
    const { kernel = "gaussian", bandwidth = standardDeviation(levels) / Math.cbrt(n) } = smoothing;
    const reach = kernel === "gaussian" ? GAUSSIAN_REACH * bandwidth : bandwidth;
    slideWindows(windows, levels.values, reach);
    return kernel === "uniform" || bandwidth === 0
      ? windows
      : { ...windows, taper: { kernel, bandwidth, centres: levels.values } };
  }
  const { window = "rank", span = 0.25 / Math.cbrt(n) } = smoothing;
  const shares = buffers.get("windowShares", levels.weights.length);
  const total = sum(levels.weights);
  for (let k = 0, below = 0; k < shares.length; k++) shares[k] = (below += levels.weights[k]) / total;
  if (window === "rank") {
    for (let k = 0; k < shares.length; k++) shares[k] -= levels.weights[k] / (2 * total);
    slideWindows(windows, shares, Math.max(span - EPSILON, 0));
  } else {
    const isSymmetric = window === "symmetric";
    neighbourWindows(windows, shares, (Math.floor(n * span + (isSymmetric ? 0.5 : 0)) + 1) / n, isSymmetric);
  }
  return windows;
}

/** The windows that hold everyone at or above each level. */
export function upperWindows(levels: Levels, buffers = new Buffers()): Windows {
  const windows = emptyWindows(levels, buffers);
  for (let k = 0; k < windows.from.length; k++) windows.from[k] = k;
  windows.to.fill(windows.to.length);
  return windows;
}

function emptyWindows(levels: Levels, buffers: Buffers): Windows {
  const count = levels.values.length;
  return { levels, from: integers(buffers, "windowFrom", count), to: integers(buffers, "windowTo", count) };
}

function slideWindows({ from, to }: Windows, places: Float64Array, reach: number): void {
  for (let k = 0, low = 0, high = 0; k < places.length; k++) {
    while (places[k] - places[low] > reach) low++;
    while (high < places.length && places[high] - places[k] <= reach) high++;
    from[k] = low;
    to[k] = high;
  }
}

function neighbourWindows({ levels, from, to }: Windows, shares: Float64Array, share: number, isSymmetric: boolean) {
  const { values } = levels;
  for (let k = 0; k < values.length; k++) {
    const top = Math.max(quantileIndex(shares, (k > 0 ? shares[k - 1] : 0) + share), k);
    const reach = values[top] - values[k];
    let low = k;
    if (isSymmetric) {
      // The search only comes close, because y − reach rounds differently from the distances.
      low = Math.min(countAtMost(values, values[k] - reach), k);
      while (low > 0 && values[k] - values[low - 1] <= reach) low--;
      while (values[k] - values[low] > reach) low++;
    }
    from[k] = low;
    to[k] = top + 1;
  }
}

function standardDeviation({ values, weights }: Levels): number {
  const total = sum(weights);
  const mean = dot(values, weights) / total;
  let squares = 0;
  for (let k = 0; k < values.length; k++) squares += weights[k] * (values[k] - mean) ** 2;
  return Math.sqrt(squares / total);
}
