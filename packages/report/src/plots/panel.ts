import { markup } from "../markup.js";
import { drawAxes, scaleOf, type Axis, type Frame } from "./axis.js";
import { drawAtRisk, drawLegend, type AtRisk } from "./legend.js";
import { drawBand, drawLine, type Series } from "./marks.js";
import { guideStyle, type Style } from "./style.js";
import { stack, textBlock, type Block } from "./text.js";

/** One pair of axes, with its curves. */
export interface Panel {
  readonly title: string;
  readonly series: readonly Series[];
  /** Reference lines, drawn in grey behind the series. */
  readonly guides: readonly Series[];
  /** What is missing from the panel, and why. */
  readonly notes?: readonly string[];
  readonly atRisk?: readonly AtRisk[];
}

export const PANEL_WIDTH = 390;
const LEFT = 62;
const SIDE = 300;
/** Keeps a curve that runs along the edge of its range clear of the frame. */
const INSET = 6;

/** A panel's heading and the rest of it, apart so that the frames in a row of panels can be lined up. */
export function drawPanel(
  { title, series, guides, notes = [], atRisk }: Panel,
  axes: { x: Axis; y: Axis },
  styleOf: (name: string) => Style,
): { heading: Block; body: Block } {
  const frame: Frame = {
    left: LEFT,
    side: SIDE,
    x: scaleOf(axes.x, INSET, SIDE - INSET),
    y: scaleOf(axes.y, SIDE - INSET, INSET),
  };
  const curves = series.map((one) => ({ ...one, style: styleOf(one.name) }));
  const references = guides.map((guide, k) => ({ ...guide, style: guideStyle(k) }));
  const { content, height } = drawAxes(axes, frame);
  // An inner svg element clips what leaves the frame, and needs no id that could clash in a page of many plots.
  const plot = markup`${content}<svg x="${LEFT}" width="${SIDE}" height="${SIDE}" fill="none">
${curves.map((curve) => drawBand(curve, frame))}${[...references, ...curves].map((curve) => drawLine(curve, frame))}</svg>`;
  const textWidth = PANEL_WIDTH - LEFT - 8;
  const below = [
    atRisk ? drawAtRisk(atRisk, frame) : stack([]),
    drawLegend([...curves, ...references], LEFT, textWidth),
    ...notes.map((note) => textBlock(note, LEFT, textWidth, "note")),
  ];
  return {
    heading: textBlock(title, LEFT, textWidth, "heading"),
    body: stack([{ content: plot, height }, ...below], 6),
  };
}
