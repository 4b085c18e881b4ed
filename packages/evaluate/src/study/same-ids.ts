import { isMissing, type Column } from "@tdroc/core/internal";

/**
 * For each row, the first row with the same id. A missing id is like no other. It gives undefined if no id repeats.
 * Hashing by hand is several times faster than a `Map`, which also has a limit on its size.
 */
export function firstRowsOf(ids: Column): Int32Array | undefined {
  if (ids instanceof Float64Array && isSorted(ids)) return firstRowsOfSorted(ids);
  const hashes = ids instanceof Float64Array ? hashNumbers(ids) : hashCells(ids);
  const suspects = sharingHashes(hashes);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * suspects.length + 2)));
  const last = slots.length - 1;
  let first: Int32Array | undefined;
  for (const row of suspects) {
    const id = ids[row];
    if (isMissing(id)) continue;
    let slot = hashes[row] & last;
    while (slots[slot] > 0 && ids[slots[slot] - 1] !== id) slot = (slot + 1) & last;
    if (slots[slot] === 0) slots[slot] = row + 1;
    else (first ??= new Int32Array(ids.length).map((_, k) => k))[row] = slots[slot] - 1;
  }
  return first;
}

/** Ids cut to their first `length` characters. */
export function shortIds(ids: Column, length: number | undefined): Column {
  return length === undefined ? ids : Array.from(ids, (id) => (isMissing(id) ? null : String(id).slice(0, length)));
}

function isSorted(ids: Float64Array): boolean {
  for (let row = 1; row < ids.length; row++) if (!(ids[row] >= ids[row - 1])) return false;
  return true;
}

function firstRowsOfSorted(ids: Float64Array): Int32Array | undefined {
  let first: Int32Array | undefined;
  for (let row = 1; row < ids.length; row++) {
    if (ids[row] === ids[row - 1]) (first ??= new Int32Array(ids.length).map((_, k) => k))[row] = first[row - 1];
  }
  return first;
}

/** The rows whose hash starts as another's does. Two bits for each start fit in the cache, and clear most rows. */
function sharingHashes(hashes: Int32Array): Int32Array {
  const bits = Math.min(28, Math.ceil(Math.log2(8 * hashes.length + 16)));
  const marks = new Int32Array(2 ** (bits - 4));
  for (let row = 0; row < hashes.length; row++) {
    const start = hashes[row] >>> (32 - bits);
    const seen = 1 << (2 * (start & 15));
    marks[start >>> 4] |= seen | ((marks[start >>> 4] & seen) << 1);
  }
  const rows = new Int32Array(hashes.length);
  let count = 0;
  for (let row = 0; row < hashes.length; row++) {
    const start = hashes[row] >>> (32 - bits);
    rows[count] = row;
    count += (marks[start >>> 4] >>> (2 * (start & 15) + 1)) & 1;
  }
  return rows.subarray(0, count);
}

function hashNumbers({ buffer, byteOffset, length }: Float64Array): Int32Array {
  const halves = new Int32Array(buffer, byteOffset, 2 * length);
  const hashes = new Int32Array(length);
  for (let row = 0; row < length; row++) hashes[row] = mixed(mixed(halves[2 * row]) ^ halves[2 * row + 1]);
  return hashes;
}

function hashCells(ids: Column): Int32Array {
  const hashes = new Int32Array(ids.length);
  for (let row = 0; row < ids.length; row++) {
    const text = String(ids[row]);
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hashes[row] = mixed(hash);
  }
  return hashes;
}

function mixed(bits: number): number {
  const product = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return Math.imul(product ^ (product >>> 13), 0xc2b2ae35) ^ (product >>> 16);
}
