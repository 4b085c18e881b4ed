/** `values` at each of `positions`, written to `into` if it is given. */
export function gather(
  values: Float64Array,
  positions: Int32Array,
  into: Float64Array = new Float64Array(positions.length),
): Float64Array {
  return gatherInto(values, positions, into);
}

// A long loop is compiled during its first call, and compiled again if anything around it had not yet been seen to run.
// So the loops that a first analysis waits for stand alone in their functions.
function gatherInto(values: Float64Array, positions: Int32Array, into: Float64Array): Float64Array {
  for (let k = 0; k < positions.length; k++) into[k] = values[positions[k]];
  return into;
}

/** Each `a[i] * b[i]`. A loop is several times faster than a typed array's `map`. */
export function multiply(
  a: Float64Array,
  b: Float64Array,
  into: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let i = 0; i < into.length; i++) into[i] = a[i] * b[i];
  return into;
}

/** The sum of `values`. */
export function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Whether all `values` are equal. */
export function isConstant(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] !== values[0]) return false;
  return true;
}

/** The sum of `a[i] * b[i]` over the length of `a`. */
export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The indexes below `length` that pass `test`, in rising order. */
export function positionsWhere(length: number, test: (index: number) => boolean): Int32Array {
  const positions = new Int32Array(length);
  let count = 0;
  for (let i = 0; i < length; i++) {
    positions[count] = i;
    count += +test(i);
  }
  return count === length ? positions : positions.slice(0, count);
}

/** For each code from 0 to `count` − 1, the indexes that hold it, in rising order. Negative codes are skipped. */
export function positionsByCode(codes: Int32Array, count: number): Int32Array[] {
  const sizes = new Int32Array(count);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) sizes[codes[i]]++;
  const positions = Array.from(sizes, (size) => new Int32Array(size));
  for (let i = codes.length - 1; i >= 0; i--) if (codes[i] >= 0) positions[codes[i]][--sizes[codes[i]]] = i;
  return positions;
}

/** How many of the ascending `values` are at most `limit`. */
export function countAtMost(values: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
