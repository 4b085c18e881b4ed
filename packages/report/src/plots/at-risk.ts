import { max } from "d3-array";
import { markup } from "../markup.js";
import { ticksAcross, type Axis, type Frame } from "./axis.js";
import { drawSwatch, legendWidth, SWATCH } from "./legend.js";
import type { Series, StyledSeries } from "./marks.js";
import { NOTHING, shift, stack, textBlock, widthOf, type Block } from "./text.js";

/** Longer names go above their numbers, and leave the margin narrow. */
const WIDEST_MARGIN = 115;

/** The margin that lets each name of the table stand beside its numbers, or 0 if the names are too long for that. */
export function atRiskMargin(series: readonly Series[]): number {
  const counted = series.filter(({ atRisk, name }) => atRisk && name);
  if (counted.length === 0) return 0;
  const firstCount = max(counted, ({ atRisk }) => widthOf(atRisk?.(0) ?? "", "small")) ?? 0;
  const margin = SWATCH + legendWidth(counted.map(({ name }) => ({ text: name }))) + firstCount / 2 + 6;
  return margin <= WIDEST_MARGIN ? Math.ceil(margin) : 0;
}

/** The numbers at risk under the ticks of a frame, which has `margin` pixels to its left. */
export function drawAtRisk(series: readonly StyledSeries[], axis: Axis, frame: Frame, margin: number): Block {
  const isBeside = atRiskMargin(series) > 0;
  const lines = series.map((one) => {
    if (!one.atRisk) return NOTHING;
    const cells = ticksAcross(axis, frame.width).map(
      ({ value }) => markup`<text x="${frame.x(value)}" y="11">${one.atRisk?.(value)}</text>`,
    );
    const counts = { content: markup`<g text-anchor="middle" font-size="11">${cells}</g>`, height: 15 };
    if (!one.name) return counts;
    const { content, height } = textBlock(one.name, SWATCH, frame.width + margin - SWATCH, "small");
    const name = { content: shift([drawSwatch(one), content], -margin, 0), height };
    return isBeside ? { content: [name.content, counts.content], height: 15 } : stack([name, counts]);
  });
  const table = stack(lines);
  return table.height > 0 ? stack([textBlock("Number at risk", -margin, Infinity, "note"), table], 1) : NOTHING;
}
