import type { Windows } from "./windows.js";

/** Up to this many distinct scores, every window is estimated. Beyond it, that would grow faster than n log n. */
const MOST_EXACT = { tapered: 2000, flat: 100_000 };
/** Kernels are then centred this many times in a bandwidth. */
const STEPS_IN_BANDWIDTH = { gaussian: 8, epanechnikov: 32 };
/** A flat window is estimated again once this share of its weight has changed. */
const TURNOVER = 1 / 128;

/** Some of the windows, from which the others are interpolated. */
export interface Thinned {
  readonly windows: Windows;
  /** Writes an estimate for every level to `into`, given one for each of `windows`. */
  interpolate(estimates: Float64Array, into: Float64Array): void;
}

/** Leaves out the windows that differ little from their neighbours, if there are very many. Sparse scores keep theirs. */
export function thinWindows(all: Windows): Thinned | undefined {
  const { levels, from, to, taper } = all;
  if (from.length <= MOST_EXACT[taper ? "tapered" : "flat"]) return undefined;
  const below = new Float64Array(from.length + 1);
  for (let k = 0; k < from.length; k++) below[k + 1] = below[k] + levels.weights[k];
  const places = taper ? levels.values : below;
  const isNear = taper
    ? (k: number, next: number) => places[next] - places[k] <= taper.bandwidth / STEPS_IN_BANDWIDTH[taper.kernel]
    : (k: number, next: number) =>
        Math.abs(below[from[next]] - below[from[k]]) + Math.abs(below[to[next]] - below[to[k]]) <=
        TURNOVER * (below[to[k]] - below[from[k]]);

  const kept = [0];
  for (let k = 1; k < from.length; k++)
    if (k === from.length - 1 || !isNear(kept[kept.length - 1], k + 1)) kept.push(k);
  const pick = (limits: Int32Array) => Int32Array.from(kept, (k) => limits[k]);
  const centres = Float64Array.from(kept, (k) => levels.values[k]);
  return {
    windows: { levels, from: pick(from), to: pick(to), taper: taper && { ...taper, centres } },
    interpolate(estimates, into) {
      into[0] = estimates[0];
      for (let j = 1; j < kept.length; j++) {
        const start = kept[j - 1];
        const slope = (estimates[j] - estimates[j - 1]) / (places[kept[j]] - places[start]);
        for (let k = start + 1; k < kept[j]; k++) into[k] = estimates[j - 1] + slope * (places[k] - places[start]);
        into[kept[j]] = estimates[j];
      }
    },
  };
}
