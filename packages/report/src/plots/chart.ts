import { TdrocError } from "@tdroc/evaluate";
import { markup } from "../markup.js";
import type { PixelSize } from "./size.js";
import { FONT, INK } from "./style.js";
import { shift, stack, textBlock, type Block } from "./text.js";

/** A figure that can be drawn at any size. Text keeps its size, and the plotting areas give or take the room. */
export interface Chart {
  /** The name read out by screen readers. It is not drawn, since journals set captions themselves. */
  readonly name: string;
  /** The width that suits it. */
  readonly width: number;
  /** What its marks mean. */
  readonly note: string;
  /** The drawing, about `stretch` pixels taller than suits it, or undefined if that leaves too little room. */
  draw(width: number, stretch: number): Block | undefined;
  /** The same chart in parts that each fit on a page. */
  pages(): Chart[];
}

const MARGIN = 6;
/** Where none of the fonts is installed, this shrinks a wider one until its digits, and so its words, fit as Arial's do. */
const FIT_FONT = "font-size-adjust: ch-width 0.556";

/** A standalone SVG document. It is written as text, so it needs no DOM and can be made in a web worker. */
export function svgOf(
  chart: Chart,
  { title = "", width = chart.width, height }: PixelSize & { title?: string } = {},
): string {
  const room = width - 2 * MARGIN;
  const layOut = (stretch: number) => {
    const body = chart.draw(room, stretch);
    if (!body) throw tooSmall(chart, width, height);
    return stack([textBlock(title, 0, room, "title"), body, textBlock(chart.note, 0, room, "note")], 8);
  };
  let all = layOut(0);
  // A legend moves out of a frame that shrinks, so the fit can take a few rounds.
  for (let [round, stretch] = [0, 0]; height !== undefined; round++) {
    const spare = height - 2 * MARGIN - all.height;
    if (spare >= 0 && (spare < 2 || round > 3)) break;
    if (round > 20) throw tooSmall(chart, width, height);
    all = layOut((stretch += spare - 1));
  }
  const tall = height ?? Math.ceil(all.height + 2 * MARGIN);
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${tall}" viewBox="0 0 ${width} ${tall}" role="img" font-family="${FONT}" font-size="12" style="${FIT_FONT}" fill="${INK}">
<title>${title || chart.name}</title>
<rect width="${width}" height="${tall}" fill="#fff"/>
${shift(all.content, MARGIN, MARGIN)}</svg>
`.source;
}

/** The size, in pixels, of a document that {@link svgOf} wrote. */
export function sizeOfSvg(svg: string): { width: number; height: number } {
  const [, width, height] = /^<svg [^>]*width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  if (!width) throw new TdrocError("usage", "This is not the SVG text of a plot. Make one with plot(result).");
  return { width: Number(width), height: Number(height) };
}

function tooSmall({ name }: Chart, width: number, height: number | undefined): TdrocError {
  const size = [width, height].flatMap((pixels) => (pixels ? Math.round((pixels * 25.4) / 96) : [])).join(" × ");
  const remedy = height ? "Give only the width, and the height will follow" : "Give a larger width";
  return new TdrocError("usage", `The plot (${name}) and its text do not fit in ${size} mm. ${remedy}.`);
}
