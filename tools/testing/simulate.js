/** A small seeded generator, apart from the product's, with `uniform()` on (0, 1) and `normal()`. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const uniform = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

/**
 * A cohort with hazard 0.4·exp(0.8·x − 0.5·z), censored uniformly on (0, 4), as plain columns.
 * `event` is 0 or 1, and `status` recodes some events as 2. `marker` is the true score, `other` a noisy copy and
 * `risk` the true P(T ≤ 1). With `ties`, times and scores are coarsely rounded.
 */
export function simulate(n, { seed = 1, ties = false } = {}) {
  const { uniform, normal } = seededRandom(seed);
  const coarse = (value) => (ties ? Math.round(value * 2) / 2 : value);
  const rows = Array.from({ length: n }, () => {
    const [x, z] = [normal(), normal()];
    const score = 0.8 * x - 0.5 * z;
    const failure = -Math.log(uniform()) / (0.4 * Math.exp(score));
    const exact = Math.min(failure, 4 * uniform());
    const time = ties ? Math.ceil(exact * 4) / 4 : exact;
    const event = Number(exact === failure);
    const entry = uniform() < 0.5 ? 0 : time * uniform();
    return {
      time,
      event,
      status: event * (uniform() < 0.25 ? 2 : 1),
      entry: ties ? Math.floor(entry * 4) / 4 : entry,
      x,
      z,
      marker: coarse(score),
      other: coarse(score + normal()),
      risk: 1 - Math.exp(-0.4 * Math.exp(coarse(score))),
      weight: 0.25 + 2 * uniform(),
      count: 1 + Math.floor(3 * uniform()),
      arm: uniform() < 0.5 ? "a" : "b",
    };
  });
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]));
}

/** The columns at the given row indexes. */
export function pickRows(columns, rows) {
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, rows.map((row) => values[row])]));
}

/** The same rows in another order. */
export function shuffleRows(columns, seed = 1) {
  const { uniform } = seededRandom(seed);
  const keys = Array.from(Object.values(columns)[0], uniform);
  return pickRows(
    columns,
    [...keys.keys()].sort((a, b) => keys[a] - keys[b]),
  );
}

/** Each row as many times as `counts` says. */
export function repeatRows(columns, counts) {
  return pickRows(
    columns,
    Array.from(counts).flatMap((count, row) => Array(count).fill(row)),
  );
}
