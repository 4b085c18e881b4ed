import type { Warning } from "@tdroc/core";
import type { Repeat } from "./cross-validation.js";
import type { Cell, Layout, Values } from "./layout.js";

/** The cross-validated values: each cell's mean over the folds, or over the repeats if it is pooled. */
export function foldMeans(layout: Layout, cells: readonly Cell[], repeats: readonly Repeat[], apparent: Values) {
  const sources = {
    folds: repeats.flatMap(({ folds }) => folds),
    pooled: repeats.map(({ pooled }) => pooled),
    apparent: [apparent],
  };
  const values = layout.emptyValues();
  let worst: { lost: number; message: string } | undefined;
  for (const { index, item } of cells) {
    const { name, validation = "folds" } = layout.items[item].measure;
    const source = apparent.reasons.has(index) ? sources.apparent : sources[validation];
    const kept = source.filter(({ reasons }) => !reasons.has(index));
    const lost = source.length - kept.length;
    const reason = source.find(({ reasons }) => reasons.has(index))?.reasons.get(index) ?? "";
    const tally = `${lost} of ${source.length} ${validation === "folds" ? "folds" : "repeats"}`;
    if (lost > source.length / 2) {
      const remedy = `It is undefined in ${tally}, so try fewer folds with --cv, or --cv none. In one: `;
      values.reasons.set(index, source === sources.apparent ? reason : remedy + reason);
      continue;
    }
    values.numbers[index] = kept.reduce((sum, { numbers }) => sum + numbers[index], 0) / kept.length;
    if (lost > (worst?.lost ?? 0))
      worst = { lost, message: `Up to ${tally} were left out of a row (${name}). In one: ${reason}` };
  }
  const warnings: Warning[] = worst ? [{ code: "lost-folds", message: worst.message }] : [];
  return { values, warnings: [...warnings, ...unpooledWarnings(repeats)] };
}

function unpooledWarnings(repeats: readonly Repeat[]): Warning[] {
  const { folds, unpooled } = repeats.reduce((a, b) => (b.unpooled.length > a.unpooled.length ? b : a));
  if (unpooled.length === 0) return [];
  const message = `Up to ${unpooled.length} of ${folds.length} folds were left out of the pooled risks. In one: ${unpooled[0]}`;
  return [{ code: "lost-folds", message }];
}
