import { dot } from "./arrays.js";

/** Rows are taken in blocks that stay in the cache while every pair of columns is visited. */
const BLOCK_ROWS = 1024;
const TILE = 3;
const tileSums = new Float64Array(TILE * TILE);

/**
 * Σ wᵢ·xᵢ·xᵢ′ over the length of `weights`, as a full row-major matrix, written to `into`. Weights may be negative.
 */
export function crossProduct(
  columns: readonly Float64Array[],
  weights: Float64Array,
  into: Float64Array = new Float64Array(columns.length ** 2),
): Float64Array {
  const size = columns.length;
  into.fill(0);
  for (let from = 0; from < weights.length; from += BLOCK_ROWS) {
    const to = Math.min(from + BLOCK_ROWS, weights.length);
    for (let top = 0; top < size; top += TILE) {
      for (let left = 0; left <= top; left += TILE) {
        sumTile(columns, top, left, weights, from, to);
        for (let j = top; j < Math.min(top + TILE, size); j++) {
          for (let k = left; k < Math.min(left + TILE, j + 1); k++) {
            into[k * size + j] = into[j * size + k] += tileSums[(j - top) * TILE + k - left];
          }
        }
      }
    }
  }
  return into;
}

/** Nine sums at once, in registers. A tile that overhangs the matrix repeats the last column. */
function sumTile(
  columns: readonly Float64Array[],
  top: number,
  left: number,
  weights: Float64Array,
  from: number,
  to: number,
): void {
  const last = columns.length - 1;
  const a = columns[top];
  const b = columns[Math.min(top + 1, last)];
  const c = columns[Math.min(top + 2, last)];
  const x = columns[left];
  const y = columns[Math.min(left + 1, last)];
  const z = columns[Math.min(left + 2, last)];
  // prettier-ignore
  let ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0, cx = 0, cy = 0, cz = 0;
  // prettier-ignore
  for (let i = from; i < to; i++) {
    const weight = weights[i];
    const xi = weight * x[i], yi = weight * y[i], zi = weight * z[i];
    const ai = a[i], bi = b[i], ci = c[i];
    ax += ai * xi; ay += ai * yi; az += ai * zi;
    bx += bi * xi; by += bi * yi; bz += bi * zi;
    cx += ci * xi; cy += ci * yi; cz += ci * zi;
  }
  tileSums.set([ax, ay, az, bx, by, bz, cx, cy, cz]);
}

/** Each row's Σ coefficientⱼ·columnⱼ, written to `into`. Five columns share a pass, which saves loads and stores. */
export function combineColumns(
  columns: readonly Float64Array[],
  coefficients: ArrayLike<number>,
  into: Float64Array,
): Float64Array {
  into.fill(0);
  let j = 0;
  // prettier-ignore
  for (; j + 5 <= columns.length; j += 5) {
    const a = columns[j], b = columns[j + 1], c = columns[j + 2], d = columns[j + 3], e = columns[j + 4];
    const ka = coefficients[j], kb = coefficients[j + 1], kc = coefficients[j + 2];
    const kd = coefficients[j + 3], ke = coefficients[j + 4];
    for (let i = 0; i < into.length; i++) into[i] += ka * a[i] + kb * b[i] + kc * c[i] + kd * d[i] + ke * e[i];
  }
  for (; j < columns.length; j++) {
    const column = columns[j];
    const coefficient = coefficients[j];
    for (let i = 0; i < into.length; i++) into[i] += coefficient * column[i];
  }
  return into;
}

/** Each column's Σ valueᵢ·columnᵢ over the length of `values`, written to `into`. */
export function dotColumns(
  columns: readonly Float64Array[],
  values: Float64Array,
  into: Float64Array = new Float64Array(columns.length),
): Float64Array {
  let j = 0;
  // prettier-ignore
  for (; j + 5 <= columns.length; j += 5) {
    const a = columns[j], b = columns[j + 1], c = columns[j + 2], d = columns[j + 3], e = columns[j + 4];
    let sa = 0, sb = 0, sc = 0, sd = 0, se = 0;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      sa += value * a[i]; sb += value * b[i]; sc += value * c[i]; sd += value * d[i]; se += value * e[i];
    }
    into.set([sa, sb, sc, sd, se], j);
  }
  for (; j < columns.length; j++) into[j] = dot(values, columns[j]);
  return into;
}
