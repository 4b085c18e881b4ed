import { timeTolerance, type TimeUnit } from "@tdroc/core/internal";
import { parseHorizons } from "../plan/horizons.js";
import { usage } from "../plan/usage.js";
import type { PlannedScore } from "./kind.js";

/** Reads a column, or one for each horizon as in `p1@365,p5@1825`. */
export function columnsByHorizon(
  text: string,
  flag: string,
  unit?: TimeUnit,
): Pick<PlannedScore, "columns" | "horizons"> {
  if (!/@[\d.]/.test(text)) return { columns: [text] };
  const parts = text.split(",").map((part) => /^\s*(.+)@([\d.][^@:]*?)\s*$/.exec(part));
  const horizons = parts.map((part) =>
    part && /^[\d.]+(e[+-]?\d+)? ?[a-z]*$/i.test(part[2]) ? parseHorizons(part[2], unit)[0] : NaN,
  );
  if (horizons.some(Number.isNaN) || new Set(horizons).size < horizons.length) {
    throw usage(`${flag} takes a column, or one for each horizon as in p1@365,p5@1825, not "${text}".`);
  }
  return { columns: parts.map((part) => part?.[1] ?? ""), horizons };
}

/** The index of a score's column for a horizon. */
export function columnAt({ label, horizons }: PlannedScore, horizon: number): number {
  if (!horizons) return 0;
  const index = horizons.findIndex((own) => Math.abs(own - horizon) <= timeTolerance([horizon]));
  if (index < 0) throw usage(`The score ${label} has no column for the horizon ${horizon}.`);
  return index;
}
