import type { Ranking } from "./ranking.js";
import { sortValues } from "./sort.js";

/** Fewer values than this are sorted quickly anyway. */
const LEAST_SIZE = 4096;
/** Enough for every day of 44 years. */
const MOST_DISTINCT = 2 ** 14;
const TABLE_BITS = 16;

const number = new Float64Array(1);
const halves = new Int32Array(number.buffer);

/**
 * Ranks values of which few are distinct, such as times in whole days, by counting them. Returns undefined as soon as it
 * meets too many. Equal values keep their order.
 */
export function rankByCounting(values: Float64Array): Ranking | undefined {
  if (values.length < LEAST_SIZE) return undefined;
  const distinct = new Float64Array(Math.min(MOST_DISTINCT, values.length >> 3));
  const [codes, next] = [new Uint16Array(values.length), new Int32Array(distinct.length)];
  const count = encode(values, new Int16Array(2 ** TABLE_BITS).fill(-1), distinct, codes, next);
  if (count < 0) return undefined;

  const { sorted, order: byValue } = sortValues(distinct.subarray(0, count));
  const starts = new Int32Array(count + 1);
  for (let k = 0; k < count; k++) {
    starts[k + 1] = starts[k] + next[byValue[k]];
    next[byValue[k]] = starts[k];
  }
  return { order: deal(codes, next, new Int32Array(codes.length)), values: sorted, starts };
}

/** Numbers the distinct values through a hash table and counts each. Returns how many there are, or −1 if too many. */
function encode(
  values: Float64Array,
  table: Int16Array,
  distinct: Float64Array,
  codes: Uint16Array,
  counts: Int32Array,
): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    // Adding 0 turns −0 into 0.
    const value = (number[0] = values[i] + 0);
    let slot = Math.imul(Math.imul(halves[0], 0x85ebca6b) ^ halves[1], 0x9e3779b1) >>> (32 - TABLE_BITS);
    while (table[slot] >= 0 && distinct[table[slot]] !== value) slot = (slot + 1) & (table.length - 1);
    if (table[slot] < 0) {
      if (count === distinct.length) return -1;
      distinct[(table[slot] = count++)] = value;
    }
    counts[(codes[i] = table[slot])]++;
  }
  return count;
}

function deal(codes: Uint16Array, next: Int32Array, order: Int32Array): Int32Array {
  for (let i = 0; i < codes.length; i++) order[next[codes[i]]++] = i;
  return order;
}
