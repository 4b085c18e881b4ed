import { isMissing, type Cell, type Column } from "@tdroc/core/internal";

const NUMBER = new Float64Array(1);
const NUMBER_BITS = new Int32Array(NUMBER.buffer);

/**
 * For each row, the first row with the same id. A missing id is like no other. It gives undefined if no id repeats.
 * A table of row numbers, hashed by id, is several times faster than a `Map`, and has no limit on its size.
 */
export function firstRowsOf(ids: Column): Int32Array | undefined {
  if (ids instanceof Float64Array && isRising(ids)) return undefined;
  const bits = Math.max(4, Math.ceil(Math.log2(1.5 * ids.length)));
  const slots = new Int32Array(2 ** bits);
  let first: Int32Array | undefined;
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row];
    if (isMissing(id)) continue;
    let slot = Math.imul(hashOf(id), 0x9e3779b1) >>> (32 - bits);
    while (slots[slot] > 0 && ids[slots[slot] - 1] !== id) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === 0) slots[slot] = row + 1;
    else (first ??= new Int32Array(ids.length).map((_, k) => k))[row] = slots[slot] - 1;
  }
  return first;
}

/** Ids cut to their first `length` characters. */
export function shortIds(ids: Column, length: number | undefined): Column {
  return length === undefined ? ids : Array.from(ids, (id) => (isMissing(id) ? null : String(id).slice(0, length)));
}

function isRising(ids: Float64Array): boolean {
  for (let row = 1; row < ids.length; row++) if (!(ids[row] > ids[row - 1])) return false;
  return true;
}

function hashOf(id: Cell): number {
  if (typeof id === "number") {
    NUMBER[0] = id + 0;
    const mixed = Math.imul(NUMBER_BITS[0] ^ (NUMBER_BITS[0] >>> 15), 0x85ebca6b) ^ NUMBER_BITS[1];
    return mixed ^ (mixed >>> 15);
  }
  const text = String(id);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
