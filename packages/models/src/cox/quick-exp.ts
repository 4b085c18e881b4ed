/** eˣ at every 1/64 from −16 to 16. These sizes are literals below, since bundlers turn constants into variables. */
const TABLE = /* @__PURE__ */ Float64Array.from({ length: 2049 }, (_, k) => Math.exp(k / 64 - 16));

/** eˣ within a few units of the last place, from a table and a short series. It is faster than `Math.exp`. */
export function quickExp(x: number, table = TABLE): number {
  if (!(Math.abs(x) < 16)) return Math.exp(x);
  const k = (x * 64 + 1024.5) | 0;
  const rest = x - (k - 1024) * (1 / 64);
  const square = rest * rest;
  return table[k] * (1 + rest + square * (1 / 2 + rest * (1 / 6) + square * (1 / 24 + rest * (1 / 120))));
}

/** Replaces each score with weight × e^score. */
export function weightedExp(scores: Float64Array, weights: Float64Array): Float64Array {
  const table = TABLE;
  // The score of a subject of weight 0 may overflow, and 0 × ∞ would spoil every sum.
  for (let i = 0; i < scores.length; i++) scores[i] = weights[i] * quickExp(scores[i], table) || 0;
  return scores;
}
