import { positionsWhere, sortValues, gather } from "@tdroc/core/internal";

/**
 * The adjusted p-values of Benjamini and Hochberg (1995): the least false discovery rate at which each would be taken
 * for a discovery. A `NaN` is no test, and stays `NaN`.
 */
export function adjustedP(p: Float64Array): Float64Array {
  const tested = positionsWhere(p.length, (j) => !Number.isNaN(p[j]));
  const { sorted, order } = sortValues(gather(p, tested));
  const q = new Float64Array(p.length).fill(NaN);
  for (let rank = sorted.length, least = 1; rank > 0; rank--) {
    least = Math.min(least, (sorted[rank - 1] * sorted.length) / rank);
    q[tested[order[rank - 1]]] = least;
  }
  return q;
}
