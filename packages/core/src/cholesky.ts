/**
 * Overwrites the lower triangle of a symmetric row-major matrix with its Cholesky factor.
 * Returns −1, or the index of the first squared pivot that is not above its entry in `floors` (default 0).
 */
export function cholesky(matrix: Float64Array, size: number, floors?: ArrayLike<number>): number {
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let value = matrix[i * size + j];
      for (let k = 0; k < j; k++) value -= matrix[i * size + k] * matrix[j * size + k];
      if (j < i) matrix[i * size + j] = value / matrix[j * size + j];
      else if (value > (floors?.[i] ?? 0)) matrix[i * size + i] = Math.sqrt(value);
      else return i;
    }
  }
  return -1;
}

/** Solves A·x = `vector` in place, given the {@link cholesky} factor of A. */
export function choleskySolve(factor: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < i; k++) vector[i] -= factor[i * size + k] * vector[k];
    vector[i] /= factor[i * size + i];
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) vector[i] -= factor[k * size + i] * vector[k];
    vector[i] /= factor[i * size + i];
  }
  return vector;
}

/** The inverse of A, row-major, given the {@link cholesky} factor of A. */
export function choleskyInverse(factor: Float64Array, size: number): Float64Array {
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    inverse[i * size + i] = 1;
    choleskySolve(factor, inverse.subarray(i * size, (i + 1) * size));
  }
  return inverse;
}
