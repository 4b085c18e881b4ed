import { gather, numbersOf, typed, type TimeUnit } from "@tdroc/core/internal";
import { columnAt, columnsByHorizon } from "./by-horizon.js";
import type { PlannedScore, ScoreKind } from "./kind.js";
import { makePrediction } from "./prediction.js";

export interface MarkerPlan extends PlannedScore<"marker"> {
  /** As it was typed, without a leading minus sign. */
  readonly text: string;
  readonly reversed: boolean;
}

/** A leading minus sign reverses every column of the marker, so the later ones need none. */
export function planMarker(label: string, unit?: TimeUnit): MarkerPlan {
  const reversed = label.startsWith("-");
  const text = label.slice(+reversed);
  const { columns, horizons } = columnsByHorizon(text, "--marker", unit);
  const names = columns.map((name, k) => (reversed && k > 0 ? name.replace(/^-/, "") : name));
  return { kind: "marker", label, text, reversed, columns: names, horizons };
}

export const MARKER: ScoreKind<MarkerPlan> = {
  settings: ({ reversed }) => ({ reversed }),
  read(plan, { measured, measuredOrder }) {
    const columns = plan.columns.map((name) => {
      const marker = gather(numbersOf(measured, name, { allowInfinite: true }), measuredOrder);
      if (plan.reversed) for (let i = 0; i < marker.length; i++) marker[i] = 0 - marker[i];
      return marker;
    });
    const prediction = makePrediction({
      varies: () => columns.length > 1,
      score: (horizon) => columns[columnAt(plan, horizon)],
    });
    return { predict: () => prediction };
  },
  reversal: ({ reversed, text }) =>
    `its ${reversed ? "high" : "low"} values go with high risk. To reverse it, use ` +
    (reversed ? `--marker ${typed(text)}` : `--marker=${typed(`-${text}`)}`),
};
