import type { RawCell } from "./file-table.js";
import { isMissingText, unpad } from "./notation.js";

const [QUOTE, ZERO, NINE] = [34, 48, 57];

/**
 * A number that stands for an id, or `NaN` if it is missing. A whole number is itself, and other text gets 53 bits of
 * two hashes, so a million different ids share one by chance once in 18,000 files.
 */
export function idHash(cell: RawCell): number {
  if (typeof cell === "number") return cell;
  const { length } = cell;
  if (length === 0) return NaN;
  if (cell.charCodeAt(0) <= QUOTE || cell.charCodeAt(length - 1) <= QUOTE) {
    const text = unpad(cell);
    if (text !== cell) return idHash(text);
  }
  let [high, low, whole] = [0, 0, 0];
  for (let at = 0; at < length; at++) {
    const code = cell.charCodeAt(at);
    whole = code >= ZERO && code <= NINE ? 10 * whole + (code - ZERO) : NaN;
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = (Math.imul(low, 0x01000193) + code) | 0;
  }
  if (whole < 1e15) return whole;
  // No word for "missing" ends in a digit, as most ids do.
  const last = cell.charCodeAt(length - 1);
  if ((last < ZERO || last > NINE) && length <= 16 && isMissingText(cell)) return NaN;
  return -1 - ((high >>> 11) * 2 ** 32 + (low >>> 0));
}
