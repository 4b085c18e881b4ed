import { readFileSync } from "node:fs";
import { totalmem } from "node:os";

/** The address space that Node reserves before it has read anything. */
const RESERVED_BYTES = 1.2e9;

/** The bytes that this process can have: the machine's, or less in a container or under `ulimit -v`. */
export function memoryLimit(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity, addressLimit());
}

function addressLimit(): number {
  try {
    const [, bytes] = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1")) ?? [];
    return bytes ? Math.max(Number(bytes) - RESERVED_BYTES, Number(bytes) / 10) : Infinity;
  } catch {
    return Infinity;
  }
}
