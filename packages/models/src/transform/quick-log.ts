const STEPS_PER_UNIT = 32;
const REACH = 32;
const TABLE = /* @__PURE__ */ Float64Array.from({ length: REACH * STEPS_PER_UNIT + 1 }, (_, k) =>
  Math.log1p(k / STEPS_PER_UNIT),
);

/** log(1 + x) for x ≥ 0, within a few units of the last place, from a table and a short series. It beats `Math.log1p`. */
export function quickLog1p(x: number): number {
  if (!(x >= 0 && x < REACH)) return Math.log1p(x);
  const k = (x * STEPS_PER_UNIT + 0.5) | 0;
  const nearest = k * (1 / STEPS_PER_UNIT);
  const z = (x - nearest) / (2 + x + nearest);
  const square = z * z;
  return TABLE[k] + z * (2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7))));
}
