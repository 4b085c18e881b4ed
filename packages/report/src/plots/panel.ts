import { markup, type Content } from "../markup.js";
import { drawAtRisk } from "./at-risk.js";
import { drawAxes, scaleOf, type Axis, type Frame } from "./axis.js";
import { FreeSpace } from "./inset.js";
import { drawLegend, type LegendEntry } from "./legend.js";
import {
  drawBand,
  drawCloud,
  drawDots,
  drawLine,
  drawSpread,
  hasBand,
  inkOf,
  isDrawn,
  type Series,
  type StyledSeries,
} from "./marks.js";
import { guideStyle, type Style } from "./style.js";
import { NOTHING, shift, stack, textBlock, type Block } from "./text.js";

/** One pair of axes, with its curves. */
export interface PlotPanel {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  /** Reference lines, drawn in grey behind the series. One without a name is left out of the legend. */
  readonly guides: readonly Series[];
  /** Findings to write in a free corner, such as a test's p. */
  readonly remarks?: readonly string[];
  /** What is missing from the panel, and why. */
  readonly notes?: readonly string[];
}

/** Where a panel's frame lies, and how its series look. */
export interface PanelLayout {
  readonly left: number;
  readonly width: number;
  readonly height: number;
  /** Whether the figure names the series once for all its panels. */
  readonly sharesLegend: boolean;
  styleOf(series: Series): Style;
}

/** More bands than this in one frame run together into a brown mass. */
export const MOST_BANDS = 3;
/** Keeps a curve that runs along the edge of its range clear of the axes. */
const INSET = 6;

/** A panel, from the top of its frame down. Its frame starts at x = 0, so its margin lies at negative x. */
export function drawPanel(panel: PlotPanel, layout: PanelLayout): Block {
  const { left, width, height } = layout;
  const frame = {
    width,
    height,
    x: scaleOf(panel.x, INSET, width - INSET),
    y: scaleOf(panel.y, height - INSET, INSET),
  };
  const { curves, guides } = styled(panel, layout.styleOf);
  const ink = [...curves, ...guides].flatMap((series) => inkOf(series, frame, showsBands(panel)));
  const space = new FreeSpace(frame, ink);
  const labels = curves.map((series) => space.labels(series));
  const entries = [...ownLegend(curves, guides, layout), ...(panel.remarks ?? []).map((text) => ({ text }))];
  const inset = entries.length > 0 && space.legend(entries);
  const axes = drawAxes(panel, frame);
  const fromMargin = ({ content, height }: Block) => ({ content: shift(content, -left, 0), height });
  return stack(
    [
      { content: [axes.content, drawMarks(curves, guides, frame), labels, inset], height: axes.height },
      drawSpreads(curves, frame, left),
      drawAtRisk(curves, panel.x, frame, left),
      inset ? NOTHING : fromMargin(drawLegend(entries, left + width)),
      ...(panel.notes ?? []).map((note) => fromMargin(textBlock(note, 0, left + width, "note"))),
    ],
    6,
  );
}

export function styled({ series, guides }: PlotPanel, styleOf: PanelLayout["styleOf"]) {
  return {
    curves: series.filter(isDrawn).map((one): StyledSeries => ({ ...one, style: styleOf(one) })),
    guides: guides.map((one, k): StyledSeries => ({ ...one, style: guideStyle(k) })),
  };
}

export function showsBands({ series }: PlotPanel): boolean {
  return series.filter(hasBand).length <= MOST_BANDS;
}

function ownLegend(curves: StyledSeries[], guides: StyledSeries[], { sharesLegend }: PanelLayout): LegendEntry[] {
  // The table of numbers at risk names its curves already.
  return [...curves.filter(({ atRisk }) => !atRisk), ...guides].flatMap((series) => {
    const text = [!sharesLegend && series.name, series.detail].filter(Boolean).join(": ");
    return text ? [{ text, series }] : [];
  });
}

function drawMarks(curves: readonly StyledSeries[], guides: readonly StyledSeries[], frame: Frame): Content {
  const banded = curves.filter(hasBand);
  const opacity = [0.16, 0.12, 0.09][banded.length - 1];
  const places = curves[0]?.dots?.length ?? 1;
  const pitch = sharePlaces(curves) ? Math.min(places === 1 ? 30 : 7, (0.6 * frame.width) / places / curves.length) : 0;
  // An inner svg element clips what leaves the frame, and needs no id that could clash in a page of many plots.
  return markup`<svg x="0" width="${frame.width}" height="${frame.height}" fill="none">
${banded.length <= MOST_BANDS && banded.map((curve) => drawBand(curve, frame, opacity))}${[
    guides.map((guide) => drawLine(guide, frame)),
    curves.map((curve, k) => {
      const marks = [drawLine(curve, frame), drawCloud(curve, frame), drawDots(curve, frame)];
      return shift(marks, pitch * (k - (curves.length - 1) / 2), 0);
    }),
  ]}</svg>`;
}

/** Whether all the series have their dots at the same places along the axis, as at horizons and landmarks, and so are moved apart. */
function sharePlaces(curves: readonly Series[]): boolean {
  const places = new Set(curves.map(({ dots = [] }) => dots.map(({ x }) => x).join()));
  return places.size === 1 && !places.has("") && !curves.some(({ spread }) => spread);
}

function drawSpreads(curves: readonly StyledSeries[], frame: Frame, left: number): Block {
  const spreads = curves.filter(({ spread }) => spread);
  if (spreads.length === 0) return NOTHING;
  const height = spreads.length > 2 ? 12 : 22;
  const strips = stack(
    spreads.map((series) => ({ content: drawSpread(series, frame, height, height), height })),
    3,
  );
  return {
    content: [textBlock("Spread", -left, left, "note").content, strips.content],
    height: Math.max(strips.height, 14),
  };
}
