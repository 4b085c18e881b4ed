import { max, range } from "d3-array";
import { distinct } from "../format.js";
import { markup, type Markup } from "../markup.js";
import type { Axis } from "./axis.js";
import { drawPanel, PANEL_WIDTH, type Panel } from "./panel.js";
import { FONT, INK, seriesStyle } from "./style.js";
import { stack, textBlock, type Block } from "./text.js";

/** Panels that share their axes. Series of the same name look the same in all of them. */
export interface Figure {
  /** The name read out by screen readers. It is not drawn, since journals set captions themselves. */
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly panels: readonly Panel[];
  /** A line under the panels. */
  readonly note?: string;
}

const MARGIN = 8;
/** As many panels as fit across a page. */
const MOST_COLUMNS = 2;

/** A standalone SVG document. It is written as text, so it needs no DOM and can be made in a web worker. */
export function drawFigure(figure: Figure): string {
  const { title, panels, note = "" } = figure;
  const names = distinct(panels.flatMap((panel) => panel.series.map(({ name }) => name)));
  const drawn = panels.map((panel) => drawPanel(panel, figure, (name) => seriesStyle(names.indexOf(name))));
  const columns = Math.min(panels.length, MOST_COLUMNS);
  const width = columns * PANEL_WIDTH;
  const rows = range(0, drawn.length, columns).map((first) => {
    const row = drawn.slice(first, first + columns);
    return stack([sideBySide(row.map(({ heading }) => heading)), sideBySide(row.map(({ body }) => body))]);
  });
  const all = stack([...rows, textBlock(note, MARGIN, width - 2 * MARGIN, "note")], 2 * MARGIN);
  const height = all.height + 2 * MARGIN;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT}" font-size="12" fill="${INK}">
<title>${title}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<g transform="translate(0 ${MARGIN})">${all.content}</g>
</svg>
`.source;
}

function sideBySide(blocks: readonly Block[]): Block {
  const placed: Markup[] = blocks.map(
    ({ content }, k) => markup`<g transform="translate(${k * PANEL_WIDTH} 0)">${content}</g>`,
  );
  return { content: placed, height: max(blocks, ({ height }) => height) ?? 0 };
}
