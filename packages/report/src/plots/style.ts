import { markup, type Markup } from "../markup.js";

export interface Style {
  readonly colour: string;
  readonly dashes: string;
  readonly width: number;
}

export const FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";
export const INK = "#1a1a1a";
export const MUTED = "#595959";
export const GRID = "#ececec";

/** The palette of Okabe and Ito (2008), which colour-blind readers can tell apart, without its faint yellow. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#000000", "#cc79a7", "#e69f00", "#56b4e9"];
/** Dashes carry the same information in greyscale. Six patterns by seven colours make 42 styles. */
const DASHES = ["none", "7 3", "2 2", "9 3 2 3", "13 4", "7 2 2 2 2 2"];

export function seriesStyle(index: number): Style {
  return { colour: COLOURS[index % COLOURS.length], dashes: DASHES[index % DASHES.length], width: 1.8 };
}

export function guideStyle(index: number): Style {
  return { colour: "#767676", dashes: index === 0 ? "4 4" : "none", width: 1 };
}

export function strokeOf({ colour, dashes, width }: Style): Markup {
  return markup`stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" stroke-linejoin="round"`;
}
