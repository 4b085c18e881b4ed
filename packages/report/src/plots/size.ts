import { parsePlotSize } from "@tdroc/evaluate/internal";

/** A size in CSS pixels, of which 96 make an inch. What is absent is chosen to suit the plot. */
export interface PixelSize {
  /** The width. */
  readonly width?: number;
  /** The height. */
  readonly height?: number;
}

export function pixelSize(size: string | PixelSize = {}): PixelSize {
  if (typeof size === "string") return parsePlotSize(size, "A plot's size");
  const [width, height] = [size.width, size.height].map((side) =>
    side === undefined ? side : pixelSize(`${side}px`).width,
  );
  return { width, height };
}
