const STEPS_PER_UNIT = 64;
const REACH = 16;
const TABLE = /* @__PURE__ */ Float64Array.from({ length: 2 * REACH * STEPS_PER_UNIT + 1 }, (_, k) =>
  Math.exp(k / STEPS_PER_UNIT - REACH),
);

/** eˣ within a few units of the last place, from a table and a short series. It is several times faster than `Math.exp`. */
export function quickExp(x: number): number {
  if (!(Math.abs(x) < REACH)) return Math.exp(x);
  const k = (x * STEPS_PER_UNIT + (REACH * STEPS_PER_UNIT + 0.5)) | 0;
  const rest = x - (k * (1 / STEPS_PER_UNIT) - REACH);
  const square = rest * rest;
  return TABLE[k] * (1 + rest + square * (1 / 2 + rest * (1 / 6) + square * (1 / 24 + rest * (1 / 120))));
}
