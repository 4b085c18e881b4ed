/** eˣ at every 1/64 from −16 to 16. These sizes are literals below, since bundlers turn constants into variables. */
const TABLE = /* @__PURE__ */ Float64Array.from({ length: 2049 }, (_, k) => Math.exp(k / 64 - 16));

/** eˣ within a few units of the last place, from a table and a short series. It is faster than `Math.exp`. */
export function quickExp(x: number): number {
  return Math.abs(x) < 16 ? tableExp(x, TABLE) : Math.exp(x);
}

/** Replaces each score with weight × e^score. A weight of 0 gives 0, even where the score overflows. */
export function weightedExp(scores: Float64Array, weights: Float64Array): Float64Array {
  const table = TABLE;
  // A call to Math.exp would slow this loop even if it were never reached.
  let i = 0;
  for (; i + 1 < scores.length && Math.abs(scores[i]) < 16 && Math.abs(scores[i + 1]) < 16; i += 2) {
    const first = weights[i] * tableExp(scores[i], table);
    scores[i + 1] = weights[i + 1] * tableExp(scores[i + 1], table);
    scores[i] = first;
  }
  for (; i < scores.length; i++) scores[i] = weights[i] > 0 ? weights[i] * quickExp(scores[i]) : 0;
  return scores;
}

function tableExp(x: number, table: Float64Array): number {
  // Adding and removing 1.5·2⁵² rounds to a whole number, much faster than Math.round.
  const steps = x * 64 + 6755399441055744 - 6755399441055744;
  const rest = x - steps * (1 / 64);
  const square = rest * rest;
  return (
    table[(steps | 0) + 1024] * (1 + rest + square * (1 / 2 + rest * (1 / 6) + square * (1 / 24 + rest * (1 / 120))))
  );
}
