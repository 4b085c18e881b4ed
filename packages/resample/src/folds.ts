import { checkCount, positionsByCode } from "@tdroc/core/internal";
import { shuffle, type Random } from "@tdroc/core/random";

/**
 * Each row's fold, from 0. Rows are shuffled within each status and dealt to the folds in turn, so the folds differ
 * by at most one row in size and in their count of each status.
 */
export function makeFolds(status: Uint8Array, folds: number, random: Random): Int32Array {
  checkCount("--cv", folds, 2, Math.max(2, status.length));
  const foldOf = new Int32Array(status.length);
  let dealt = 0;
  for (const rows of positionsByCode(new Int32Array(status), 256)) {
    for (const row of shuffle(rows, random)) foldOf[row] = dealt++ % folds;
  }
  return foldOf;
}
