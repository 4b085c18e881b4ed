import { dot } from "@tdroc/core/internal";

/** Below this, a term has no spread of its own among the sampled, or a subject is fitted exactly. */
const NEGLIGIBLE = 1e-10;

/**
 * Prepares the weighted regression on `columns` and an intercept for each code. The function turns values, in place, into
 * residuals. A fit bends towards a subject by its leverage h, so each is scaled up by 1/(1 − h), as in the jackknife.
 */
export function prepareResiduals(
  columns: readonly Float64Array[],
  codes: Int32Array,
  codeCount: number,
  weights: Float64Array,
): (values: Float64Array) => Float64Array {
  const sizes = sumByCode(weights, codes, new Float64Array(codeCount));
  const basis: { unit: Float64Array; weighted: Float64Array }[] = [];
  const subtractFitted = (values: Float64Array) => {
    const sums = new Float64Array(codeCount);
    for (let k = 0; k < values.length; k++) sums[codes[k]] += weights[k] * values[k];
    for (let k = 0; k < values.length; k++) values[k] -= sums[codes[k]] / sizes[codes[k]];
    for (const { unit, weighted } of basis) {
      const slope = dot(values, weighted);
      for (let k = 0; k < values.length; k++) values[k] -= slope * unit[k];
    }
    return values;
  };
  const leverage = weights.map((weight, k) => weight / sizes[codes[k]]);
  for (const column of columns) {
    const left = subtractFitted(column.slice());
    const squares = left.reduce((total, value, k) => total + weights[k] * value * value, 0);
    if (squares < NEGLIGIBLE) continue;
    const unit = left.map((value) => value / Math.sqrt(squares));
    basis.push({ unit, weighted: unit.map((value, k) => value * weights[k]) });
    for (let k = 0; k < unit.length; k++) leverage[k] += weights[k] * unit[k] ** 2;
  }
  const scales = leverage.map((h) => (h < 1 - NEGLIGIBLE ? 1 / (1 - h) : 0));
  return (values) => {
    subtractFitted(values);
    for (let k = 0; k < values.length; k++) values[k] *= scales[k];
    return values;
  };
}

export function sumByCode(values: Float64Array, codes: Int32Array, into: Float64Array): Float64Array {
  into.fill(0);
  for (let k = 0; k < values.length; k++) into[codes[k]] += values[k];
  return into;
}
