import { max, range } from "d3-array";
import { markup, type Content } from "../markup.js";
import type { StyledSeries } from "./marks.js";
import { dotAt, strokeOf } from "./style.js";
import { sideBySide, stack, textBlock, widthOf, type Block } from "./text.js";

/** A line of a legend: text, after a sample of a series if it has one. */
export interface LegendEntry {
  readonly text: string;
  readonly series?: StyledSeries;
}

/** The room that a sample takes, with the gap after it. */
export const SWATCH = 30;
const COLUMN_GAP = 18;

/** The entries one under another, each wrapped to the room. */
export function drawLegend(entries: readonly LegendEntry[], room: number): Block {
  const lines = entries.map(({ text, series }) => {
    const indent = series ? SWATCH : 0;
    const { content, height } = textBlock(text, indent, room - indent, "small");
    return { content: [series && drawSwatch(series), content], height };
  });
  return stack(lines, 1);
}

/** The entries in as many columns as have room without wrapping. */
export function drawWideLegend(entries: readonly LegendEntry[], room: number): Block {
  if (entries.length === 0) return stack([]);
  const pitch = legendWidth(entries) + COLUMN_GAP;
  const columns = Math.max(1, Math.floor((room + COLUMN_GAP) / pitch));
  const depth = Math.ceil(entries.length / columns);
  const parts = range(0, entries.length, depth).map((first) => drawLegend(entries.slice(first, first + depth), room));
  return sideBySide(parts, pitch);
}

export function legendWidth(entries: readonly LegendEntry[]): number {
  return max(entries, ({ text, series }) => widthOf(text, "small") + (series ? SWATCH : 0)) ?? 0;
}

export function drawSwatch({ line, dots, cloud, style }: StyledSeries): Content {
  return [
    line && markup`<path d="M0 7h24" ${strokeOf(style)}/>`,
    (dots?.length || cloud) && dotAt(12, 7, cloud ? { ...style, shape: "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0z" } : style),
  ].map((part) => part || undefined);
}
