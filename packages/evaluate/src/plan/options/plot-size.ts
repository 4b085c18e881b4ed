import { usage } from "../usage.js";
import { text, type ValueType } from "./values.js";

const PIXELS: Record<string, number> = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, px: 1 };
const [SMALLEST, LARGEST] = [50 * PIXELS.mm, 600 * PIXELS.mm];

/** A width, or a width and a height, with their unit. */
export const plotSize: ValueType<string> = {
  ...text("SIZE"),
  parse: (typed, flag) => (parsePlotSize(typed, flag), typed),
  check: (value, flag) => parsePlotSize(String(value), flag),
};

/** Reads a size such as `85mm`, `180x120mm` or `7x5in`, as CSS pixels. */
export function parsePlotSize(size: string, name: string): { width: number; height?: number } {
  const match = /^([\d.]+)([a-z]{2})??(?:[x×]([\d.]+))?(mm|cm|in|pt|px)$/.exec(size.toLowerCase().replace(/\s/g, ""));
  const [, wide, firstUnit, high, unit] = match ?? [];
  if (!match || (firstUnit ?? unit) !== unit) {
    throw usage(
      `${name} is a width, or a width and a height, in mm, cm, in, pt or px, such as 85mm or 7x5in, not "${size}".`,
    );
  }
  const sides = (high === undefined ? [wide] : [wide, high]).map((side) => Number(side) * PIXELS[unit]);
  if (!sides.every((side) => side >= SMALLEST && side <= LARGEST)) {
    throw usage(`${name} takes sides from 50 to 600 mm, not "${size}".`);
  }
  const [width, height] = sides.map((side) => Math.round(100 * side) / 100);
  return { width, height };
}
