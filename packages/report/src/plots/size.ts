import { TdrocError } from "@tdroc/evaluate";

/** A size in CSS pixels, of which 96 make an inch. What is absent is chosen to suit the plot. */
export interface PixelSize {
  /** The width. */
  readonly width?: number;
  /** The height. */
  readonly height?: number;
}

const PIXELS: Record<string, number> = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, px: 1 };
/** From 5 to 60 cm. */
const [SMALLEST, LARGEST] = [188, 2270];

/** Reads a size such as `85mm`, `180x120mm` or `7x5in`, and checks it. */
export function pixelSize(size: string | PixelSize = {}): PixelSize {
  const { width, height } = typeof size === "string" ? parse(size) : size;
  if ([width, height].some((side) => side !== undefined && !(side >= SMALLEST && side <= LARGEST))) {
    throw new TdrocError("usage", `Each side of a plot must be from 50 to 600 mm, not ${JSON.stringify(size)}.`);
  }
  return { width, height };
}

function parse(text: string): PixelSize {
  const match = /^([\d.]+)([a-z]{2})??(?:[x×]([\d.]+))?(mm|cm|in|pt|px)$/.exec(text.toLowerCase().replace(/\s/g, ""));
  const [, width, firstUnit, height, unit] = match ?? [];
  if (!match || (firstUnit ?? unit) !== unit) {
    throw new TdrocError(
      "usage",
      `The size of a plot is its width, or its width and height, with one of mm, cm, in, pt and px, such as 85mm or 7x5in, not "${text}".`,
    );
  }
  const pixels = (side: string) => Math.round(100 * Number(side) * PIXELS[unit]) / 100;
  return { width: pixels(width), height: height === undefined ? undefined : pixels(height) };
}
