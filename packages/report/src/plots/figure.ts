import { groups, max, range } from "d3-array";
import { distinct } from "../format.js";
import { atRiskMargin } from "./at-risk.js";
import { marginOf } from "./axis.js";
import type { Chart } from "./chart.js";
import { drawWideLegend } from "./legend.js";
import { hasBand, hasLimits, outrunsBand, type Series } from "./marks.js";
import { drawPanel, MOST_BANDS, showsBands, styled, type PlotPanel } from "./panel.js";
import { seriesStyle, type Style } from "./style.js";
import { NOTHING, shift, sideBySide, stack, textBlock, widthOf, type Block } from "./text.js";

/** Panels of curves. Series of the same name look the same in all of them. */
export interface Figure {
  readonly name: string;
  readonly panels: readonly PlotPanel[];
  /** What the limits are, as in "95% confidence intervals". */
  readonly limits?: string;
  /** What else its marks mean. */
  readonly note?: string;
  /** The height of a frame over its width. Default: 1. */
  readonly aspect?: number;
}

const NARROWEST_PANEL = 290;
const SMALLEST_FRAME = 90;
/** Room for the last label of the horizontal axis. */
const RIGHT = 12;
const GAP = 10;
const SHORT_NAME = 60;

export function figureChart(figure: Figure, names = namesOf(figure.panels)): Chart {
  const { name, panels, aspect = 1 } = figure;
  const styleOf = ({ name, colour }: Series): Style => ({
    ...seriesStyle(names.indexOf(name)),
    ...(colour && { colour }),
  });
  // Histograms and many details under each frame leave a page room for one row of panels.
  const perPage = panels.some(isTall) ? 2 : 4;
  return {
    name,
    width: panels.length > 1 ? 680 : aspect < 1 ? 480 : 380,
    note: noteOf(figure),
    draw: (width, stretch) => drawFigure(figure, styleOf, width, stretch),
    pages: () =>
      range(0, panels.length, perPage).map((first) =>
        figureChart({ ...figure, panels: panels.slice(first, first + perPage) }, names),
      ),
  };
}

function drawFigure({ panels, aspect = 1 }: Figure, styleOf: (series: Series) => Style, room: number, stretch: number) {
  const columns = Math.max(1, Math.min(panels.length, Math.floor(room / NARROWEST_PANEL)));
  const firsts = range(0, panels.length, columns);
  const pitch = (room + GAP) / columns;
  const heightAt = (width: number) => Math.floor(aspect * width + stretch / firsts.length);
  const marginAt = (height: number) =>
    max(panels, ({ y, series }) => Math.max(marginOf(y, height), atRiskMargin(series))) ?? 0;
  const widthAt = (left: number) => Math.floor(pitch - GAP - left - RIGHT);
  // The margin depends on the height, since the label of a short axis wraps. Guess low, so that it is wide enough.
  const left = marginAt(heightAt(widthAt(marginAt(Infinity) + 30)));
  const width = widthAt(left);
  const layout = { left, width, height: heightAt(width), sharesLegend: sharesLegend(panels), styleOf };
  if (Math.min(width, layout.height) < SMALLEST_FRAME) return undefined;

  const rows = firsts.map((first): Block => {
    const row = panels.slice(first, first + columns);
    const headings = sideBySide(
      row.map(({ title }) => textBlock(title, 0, width + RIGHT, "heading")),
      pitch,
    );
    const { content, height } = stack(
      [
        headings,
        sideBySide(
          row.map((panel) => drawPanel(panel, layout)),
          pitch,
        ),
      ],
      2,
    );
    return { content: shift(content, left, 0), height };
  });
  return stack([...rows, layout.sharesLegend ? sharedLegend(panels, styleOf, room) : NOTHING], 12);
}

/** Short names stay with figures that differ from panel to panel, so that nobody has to look them up. */
function sharesLegend(panels: readonly PlotPanel[]): boolean {
  const isOwn = ({ name, detail }: Series) => detail !== undefined && widthOf(name, "small") <= SHORT_NAME;
  return panels.length > 1 && !panels.every(({ series }) => series.every(isOwn));
}

function sharedLegend(panels: readonly PlotPanel[], styleOf: (series: Series) => Style, room: number): Block {
  const parts = panels.map((panel) => styled(panel, styleOf));
  const named = [...parts.flatMap(({ curves }) => curves), ...parts.flatMap(({ guides }) => guides)].filter(
    ({ name }) => name,
  );
  return drawWideLegend(
    groups(named, ({ name }) => name).map(([text, [series]]) => ({ text, series })),
    room,
  );
}

function isTall({ series }: PlotPanel): boolean {
  return series.filter(({ spread, detail }) => spread ?? detail).length > 3;
}

function namesOf(panels: readonly PlotPanel[]): string[] {
  return distinct(panels.flatMap(({ series }) => series.map(({ name }) => name)));
}

/** Speaks only of the marks that are there. */
function noteOf({ panels, limits, note }: Figure): string {
  const isShaded = panels.some((panel) => showsBands(panel) && panel.series.some(hasBand));
  const hasBars = panels.some(({ series }) => series.some(({ dots }) => dots?.some(hasLimits)));
  const marks = isShaded ? (hasBars ? "Shading and bars" : "Shading") : hasBars && "Bars";
  const sentences = [
    note,
    marks && `${marks}: ${limits}.`,
    panels.some((panel) => showsBands(panel) && panel.series.some(outrunsBand)) &&
      "Where the shading ends, the data allow no interval.",
    !panels.every(showsBands) && `With over ${MOST_BANDS} curves, confidence bands are not drawn.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
