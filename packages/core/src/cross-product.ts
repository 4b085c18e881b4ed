import { dot } from "./arrays.js";

/** Rows are taken in blocks that stay in the cache while every pair of columns is visited. */
const BLOCK_ROWS = 1024;
/** The matrix is cut into bands of five columns: a triangle on the diagonal, and below it tiles of three rows. */
const BAND = 5;
const TILE_ROWS = 3;
const sums = new Float64Array(BAND * BAND);

/**
 * Σ wᵢ·xᵢ·xᵢ′ over the length of `weights`, as a full row-major matrix, written to `into`. Weights may be negative.
 */
export function crossProduct(
  columns: readonly Float64Array[],
  weights: Float64Array,
  into: Float64Array = new Float64Array(columns.length ** 2),
): Float64Array {
  const size = columns.length;
  const addSums = (top: number, left: number, rows: number) => {
    for (let j = top; j < Math.min(top + rows, size); j++) {
      for (let k = left; k < Math.min(left + BAND, j + 1); k++) {
        into[k * size + j] = into[j * size + k] += sums[(j - top) * BAND + k - left];
      }
    }
  };
  // A tile that overhangs the matrix repeats the last column.
  const padded = [...columns, ...Array<Float64Array>(BAND - 1).fill(columns[size - 1])];
  into.fill(0);
  for (let from = 0; from < weights.length; from += BLOCK_ROWS) {
    const to = Math.min(from + BLOCK_ROWS, weights.length);
    for (let left = 0; left < size; left += BAND) {
      const band = padded.slice(left, left + BAND);
      sumTriangle(band, weights, from, to);
      addSums(left, left, BAND);
      for (let top = left + BAND; top < size; top += TILE_ROWS) {
        sumTile(band, padded.slice(top, top + TILE_ROWS), weights, from, to);
        addSums(top, left, TILE_ROWS);
      }
    }
  }
  return into;
}

/** The fifteen sums among the columns of a band, at once: reading a value costs more than multiplying it. */
// prettier-ignore
function sumTriangle(band: Float64Array[], weights: Float64Array, from: number, to: number): void {
  const a = band[0], b = band[1], c = band[2], d = band[3], e = band[4];
  let aa = 0, ba = 0, bb = 0, ca = 0, cb = 0, cc = 0, da = 0, db = 0, dc = 0, dd = 0;
  let ea = 0, eb = 0, ec = 0, ed = 0, ee = 0;
  for (let i = from; i < to; i++) {
    const weight = weights[i], ai = a[i], bi = b[i], ci = c[i], di = d[i], ei = e[i];
    const wa = weight * ai; aa += wa * ai;
    const wb = weight * bi; ba += wb * ai; bb += wb * bi;
    const wc = weight * ci; ca += wc * ai; cb += wc * bi; cc += wc * ci;
    const wd = weight * di; da += wd * ai; db += wd * bi; dc += wd * ci; dd += wd * di;
    const we = weight * ei; ea += we * ai; eb += we * bi; ec += we * ci; ed += we * di; ee += we * ei;
  }
  sums.set([aa, 0, 0, 0, 0, ba, bb, 0, 0, 0, ca, cb, cc, 0, 0, da, db, dc, dd, 0, ea, eb, ec, ed, ee]);
}

/** The fifteen sums of a band with three other columns. */
// prettier-ignore
function sumTile(band: Float64Array[], others: Float64Array[], weights: Float64Array, from: number, to: number): void {
  const a = band[0], b = band[1], c = band[2], d = band[3], e = band[4];
  const x = others[0], y = others[1], z = others[2];
  let xa = 0, xb = 0, xc = 0, xd = 0, xe = 0, ya = 0, yb = 0, yc = 0, yd = 0, ye = 0;
  let za = 0, zb = 0, zc = 0, zd = 0, ze = 0;
  for (let i = from; i < to; i++) {
    const weight = weights[i], ai = a[i], bi = b[i], ci = c[i], di = d[i], ei = e[i];
    const wx = weight * x[i], wy = weight * y[i], wz = weight * z[i];
    xa += wx * ai; xb += wx * bi; xc += wx * ci; xd += wx * di; xe += wx * ei;
    ya += wy * ai; yb += wy * bi; yc += wy * ci; yd += wy * di; ye += wy * ei;
    za += wz * ai; zb += wz * bi; zc += wz * ci; zd += wz * di; ze += wz * ei;
  }
  sums.set([xa, xb, xc, xd, xe, ya, yb, yc, yd, ye, za, zb, zc, zd, ze]);
}

/** Each row's Σ coefficientⱼ·columnⱼ, written to `into`. Five columns and two rows share each turn of the loop. */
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
    const odd = into.length % 2;
    if (odd) into[0] += ka * a[0] + kb * b[0] + kc * c[0] + kd * d[0] + ke * e[0];
    for (let i = odd; i < into.length; i += 2) {
      const n = i + 1;
      const first = into[i] + (ka * a[i] + kb * b[i] + kc * c[i] + kd * d[i] + ke * e[i]);
      into[n] += ka * a[n] + kb * b[n] + kc * c[n] + kd * d[n] + ke * e[n];
      into[i] = first;
    }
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
    const odd = values.length % 2;
    let sa = 0, sb = 0, sc = 0, sd = 0, se = 0;
    if (odd) {
      const value = values[0];
      sa = value * a[0]; sb = value * b[0]; sc = value * c[0]; sd = value * d[0]; se = value * e[0];
    }
    for (let i = odd; i < values.length; i += 2) {
      const n = i + 1, value = values[i], next = values[n];
      sa += value * a[i] + next * a[n]; sb += value * b[i] + next * b[n]; sc += value * c[i] + next * c[n];
      sd += value * d[i] + next * d[n]; se += value * e[i] + next * e[n];
    }
    into.set([sa, sb, sc, sd, se], j);
  }
  for (; j < columns.length; j++) into[j] = dot(values, columns[j]);
  return into;
}
