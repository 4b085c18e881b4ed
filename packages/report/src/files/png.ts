import { TdrocError } from "@tdroc/evaluate";
import { sizeOfSvg } from "../plots/chart.js";

/** Turns the SVG text of a plot into a PNG file. */
export type PngMaker = (svg: string) => Promise<Uint8Array>;

/** Dots for each CSS pixel, at 300 dots to the inch. */
export const PNG_SCALE = 300 / 96;

/** A pHYs chunk of 11,811 dots to the metre each way, with its length and checksum. */
const RESOLUTION = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118];
const HEADER_END = 33;

/**
 * A plot as a PNG file of 300 dots to the inch, drawn by the browser with its own fonts. It needs a page, and not a
 * web worker. In Node, use `plotPng` of `@tdroc/report/node`.
 */
export async function canvasPng(svg: string): Promise<Uint8Array> {
  if (typeof Image === "undefined") {
    throw new TdrocError("usage", 'canvasPng needs a web page. In Node, use plotPng of "@tdroc/report/node".');
  }
  const { width, height } = sizeOfSvg(svg);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.round(width * PNG_SCALE), Math.round(height * PNG_SCALE));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withResolution(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()));
}

/** Says in the file that it has 300 dots to the inch, so that it opens at its true size and passes journals' checks. */
export function withResolution(png: Uint8Array): Uint8Array {
  const marked = new Uint8Array(png.length + RESOLUTION.length);
  marked.set(png.subarray(0, HEADER_END));
  marked.set(RESOLUTION, HEADER_END);
  marked.set(png.subarray(HEADER_END), HEADER_END + RESOLUTION.length);
  return marked;
}
