import { groupBy } from "@tdroc/core/internal";
import type { Row } from "@tdroc/evaluate";

const [COLUMNS, LINES] = [41, 13];
const MARKS = "*o+x";

/** ROC curves in characters, with a legend. The first curve is drawn on top. */
export function rocSketch(points: readonly Row[]): string {
  const canvas = Array.from({ length: LINES }, () => Array<string>(COLUMNS).fill(" "));
  for (let line = 0; line < LINES; line++) canvas[line][Math.round((line * (COLUMNS - 1)) / (LINES - 1))] = ".";
  const curves = [...groupBy(points, (point) => point.score)];
  for (const [k, [, curve]] of [...curves.entries()].reverse()) {
    for (let column = 0; column < COLUMNS; column++) {
      canvas[Math.round(heightAt(curve, column / (COLUMNS - 1)) * (LINES - 1))][column] = MARKS[k];
    }
  }
  const legend = [...curves.map(([score], k) => `${MARKS[k]} ${score}`), ". chance"];
  const ticks = new Map([
    [0, "TPR 1"],
    [(LINES - 1) / 2, "0.5"],
    [LINES - 1, "0"],
  ]);
  const lines = canvas
    .reverse()
    .map((cells, k) => `${(ticks.get(k) ?? "").padStart(5)} |${cells.join("")}   ${legend[k - 2] ?? ""}`.trimEnd());
  const half = (COLUMNS - 1) / 2;
  return [
    ...lines,
    `      +${"-".repeat(COLUMNS)}`,
    `       0${"0.5".padStart(half + 1)}${"1".padStart(half - 1)} FPR`,
  ].join("\n");
}

/** The true positive rate at `fpr`, on the line between the points on either side. */
function heightAt(curve: readonly Row[], fpr: number): number {
  const last = Math.max(
    0,
    curve.findLastIndex((point) => (point.fpr ?? 0) <= fpr),
  );
  const placeOf = (point: Row) => [point.fpr ?? 0, point.estimate ?? 0];
  const [x0, y0] = placeOf(curve[last]);
  const [x1, y1] = placeOf(curve[last + 1] ?? curve[last]);
  return x1 > x0 ? y0 + ((y1 - y0) * (fpr - x0)) / (x1 - x0) : y0;
}
