import { dotColumns } from "@tdroc/core/internal";

const BAND = 5;

/**
 * Writes the product of every column with each of the `residuals` to the matching array of `into`. Five sets of
 * residuals share each reading of the columns, which are far too large for the cache.
 */
export function multiplyColumns(
  columns: readonly Float64Array[],
  residuals: readonly Float64Array[],
  into: readonly Float64Array[],
): void {
  const banded = residuals.length - (residuals.length % BAND);
  for (let j = 0; j < columns.length; j += 2) {
    const next = Math.min(j + 1, columns.length - 1);
    for (let k = 0; k < banded; k += BAND) multiplyTile(columns[j], columns[next], residuals, into, k, j, next);
  }
  for (let k = banded; k < residuals.length; k++) dotColumns(columns, residuals[k], into[k]);
}

// prettier-ignore
function multiplyTile(
  x: Float64Array, y: Float64Array, residuals: readonly Float64Array[], into: readonly Float64Array[],
  k: number, xAt: number, yAt: number,
): void {
  const a = residuals[k], b = residuals[k + 1], c = residuals[k + 2], d = residuals[k + 3], e = residuals[k + 4];
  let xa = 0, xb = 0, xc = 0, xd = 0, xe = 0, ya = 0, yb = 0, yc = 0, yd = 0, ye = 0;
  for (let i = 0; i < a.length; i++) {
    const xi = x[i], yi = y[i];
    const ai = a[i]; xa += xi * ai; ya += yi * ai;
    const bi = b[i]; xb += xi * bi; yb += yi * bi;
    const ci = c[i]; xc += xi * ci; yc += yi * ci;
    const di = d[i]; xd += xi * di; yd += yi * di;
    const ei = e[i]; xe += xi * ei; ye += yi * ei;
  }
  into[k][xAt] = xa; into[k + 1][xAt] = xb; into[k + 2][xAt] = xc; into[k + 3][xAt] = xd; into[k + 4][xAt] = xe;
  into[k][yAt] = ya; into[k + 1][yAt] = yb; into[k + 2][yAt] = yc; into[k + 3][yAt] = yd; into[k + 4][yAt] = ye;
}
