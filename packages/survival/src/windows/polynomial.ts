/**
 * Writes to `into` the value at each of the first `count` points of the polynomial with the first `terms` of
 * `coefficients`, constant first. It takes four points at a time, so that their multiplications overlap: the lengths of
 * `points` and `into` must reach the next multiple of 4.
 */
export function evaluatePolynomial(
  coefficients: Float64Array,
  terms: number,
  points: Float64Array,
  count: number,
  into: Float64Array,
): Float64Array {
  for (let i = 0; i < count; i += 4) {
    const x0 = points[i];
    const x1 = points[i + 1];
    const x2 = points[i + 2];
    const x3 = points[i + 3];
    let y0 = coefficients[terms - 1];
    let y1 = y0;
    let y2 = y0;
    let y3 = y0;
    for (let k = terms - 2; k >= 0; k--) {
      const coefficient = coefficients[k];
      y0 = y0 * x0 + coefficient;
      y1 = y1 * x1 + coefficient;
      y2 = y2 * x2 + coefficient;
      y3 = y3 * x3 + coefficient;
    }
    into[i] = y0;
    into[i + 1] = y1;
    into[i + 2] = y2;
    into[i + 3] = y3;
  }
  return into;
}
