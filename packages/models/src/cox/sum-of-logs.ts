/**
 * Σ weight·log(value), to rounding, where a weight of 0 hides any value. It is quick if the values change slowly, as
 * the hazards of successive risk sets do: a run of them shares one logarithm, and a short series gives the rest.
 */
export function sumOfLogs(values: Float64Array, weights: Float64Array): number {
  let total = 0;
  for (let k = 0; k < values.length;) {
    const first = values[k];
    let runWeight = weights[k];
    let rest = 0;
    for (k++; k < values.length; k++) {
      // log(value / first) = 2·artanh(z).
      const z = (values[k] - first) / (values[k] + first);
      const square = z * z;
      if (!(square < 1 / 1024)) break;
      runWeight += weights[k];
      rest += weights[k] * z * (2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7 + square * (2 / 9)))));
    }
    if (runWeight > 0) total += runWeight * Math.log(first) + rest;
  }
  return total;
}
