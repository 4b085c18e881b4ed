/** Values in rising order, and where each came from. */
export interface Sorted {
  /** The values, ascending. */
  readonly sorted: Float64Array;
  /** `order[k]` is the original index of `sorted[k]`. Equal values keep their original order. */
  readonly order: Int32Array;
}

const INSERTION_SIZE = 32;
/** Up to this size a run fits the cache, and gets about a bucket for each value. */
const CACHED_SIZE = 131_072;
const MOST_BUCKETS = 65_536;
const WIDE_BUCKETS = 1024;
/** Values spread over many orders of magnitude defeat even buckets; past this depth they are compared instead. */
const MOST_DEPTH = 10;

/**
 * A stable sort of numbers, of which none is NaN. It deals them into evenly spaced buckets, again and again, which takes about
 * linear time and is many times faster than sorting with a comparator. It writes to `into` if that is given.
 */
export function sortValues(values: Float64Array, into?: Sorted): Sorted {
  const n = values.length;
  const result = into ?? { sorted: new Float64Array(n), order: new Int32Array(n) };
  if (n <= INSERTION_SIZE || !deal(values, undefined, result, 0, 0)) {
    result.sorted.set(values);
    for (let i = 0; i < n; i++) result.order[i] = i;
    insertionSort(result, 0, n);
  }
  return result;
}

const spare = { sorted: new Float64Array(CACHED_SIZE), order: new Int32Array(CACHED_SIZE) };
const spareBuckets = new Uint16Array(CACHED_SIZE);
const bucketEnds: Int32Array[] = [];
const range = new Float64Array(2);

/** Sorts `values` into `target` from `offset` on. Returns false, having done nothing, if they are all equal. */
function deal(values: Float64Array, from: Int32Array | undefined, target: Sorted, offset: number, depth: number) {
  const n = values.length;
  findRange(values);
  if (range[0] === range[1]) return false;

  const count = n <= CACHED_SIZE ? Math.min(n, MOST_BUCKETS) : WIDE_BUCKETS;
  const hasInfinite = range[0] === -Infinity || range[1] === Infinity;
  const keys = hasInfinite ? values.map((value) => (Number.isFinite(value) ? 0 : Math.sign(value))) : values;
  if (hasInfinite) range.set([-1, 1]);
  const scale = (count - 0.5) / (range[1] - range[0]);
  if (depth > MOST_DEPTH || !(scale > 0 && scale < Infinity)) {
    compareSort(values, from, target, offset);
    return true;
  }
  // Each step is a short loop of its own, which the processor and the compiler both handle far better than one long one.
  const buckets = n <= CACHED_SIZE ? spareBuckets : new Uint16Array(n);
  const ends = (bucketEnds[depth] ??= new Int32Array(MOST_BUCKETS)).fill(0, 0, count);
  chooseBuckets(keys, range[0], scale, buckets);
  countBuckets(buckets, n, ends);
  const largest = startBuckets(ends, count, offset);
  fillBuckets(values, from, buckets, ends, target);

  let unfinished = offset;
  for (let bucket = 0, start = offset; largest > INSERTION_SIZE && bucket < count; start = ends[bucket++]) {
    if (ends[bucket] - start <= INSERTION_SIZE) continue;
    insertionSort(target, unfinished, start);
    sortRun(target, start, (unfinished = ends[bucket]), depth + 1);
  }
  insertionSort(target, unfinished, offset + n);
  return true;
}

function findRange(values: Float64Array): void {
  range[0] = range[1] = values[0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < range[0]) range[0] = values[i];
    if (values[i] > range[1]) range[1] = values[i];
  }
}

function chooseBuckets(values: Float64Array, least: number, scale: number, buckets: Uint16Array): void {
  for (let i = 0; i < values.length; i++) buckets[i] = (values[i] - least) * scale;
}

function countBuckets(buckets: Uint16Array, n: number, sizes: Int32Array): void {
  for (let i = 0; i < n; i++) sizes[buckets[i]]++;
}

/** Turns the buckets' sizes into their starts, and returns the largest size. */
function startBuckets(sizes: Int32Array, count: number, offset: number): number {
  let largest = 0;
  for (let bucket = 0, start = offset; bucket < count; bucket++) {
    const size = sizes[bucket];
    if (size > largest) largest = size;
    sizes[bucket] = start;
    start += size;
  }
  return largest;
}

function fillBuckets(
  values: Float64Array,
  from: Int32Array | undefined,
  buckets: Uint16Array,
  next: Int32Array,
  target: Sorted,
) {
  const { sorted, order } = target;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const index = from ? from[i] : i;
    const place = next[buckets[i]]++;
    sorted[place] = value;
    order[place] = index;
  }
}

function sortRun(target: Sorted, start: number, end: number, depth: number): void {
  const size = end - start;
  const values = size <= CACHED_SIZE ? spare.sorted.subarray(0, size) : new Float64Array(size);
  const from = size <= CACHED_SIZE ? spare.order : new Int32Array(size);
  values.set(target.sorted.subarray(start, end));
  from.set(target.order.subarray(start, end));
  deal(values, from, target, start, depth);
}

function insertionSort({ sorted, order }: Sorted, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const value = sorted[i];
    if (sorted[i - 1] <= value) continue;
    const index = order[i];
    let place = i;
    do {
      sorted[place] = sorted[place - 1];
      order[place] = order[place - 1];
    } while (--place > start && sorted[place - 1] > value);
    sorted[place] = value;
    order[place] = index;
  }
}

function compareSort(values: Float64Array, from: Int32Array | undefined, target: Sorted, offset: number): void {
  Array.from(values.keys())
    .sort((a, b) => values[a] - values[b] || 0)
    .forEach((i, k) => {
      target.sorted[offset + k] = values[i];
      target.order[offset + k] = from ? from[i] : i;
    });
}
