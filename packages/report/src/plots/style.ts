import { markup, type Markup } from "../markup.js";

/** How a series looks. */
export interface Style {
  readonly colour: string;
  readonly dashes: string;
  readonly width: number;
  /** The outline of its dots, as a path from their centre. */
  readonly shape: string;
}

export const FONT = "Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif";
export const INK = "#1a1a1a";
export const MUTED = "#595959";
export const GRID = "#ececec";

/** Okabe and Ito's (2008) colours for colour-blind readers, without the faint yellow, and then four of Paul Tol's. */
// prettier-ignore
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#000000", "#cc79a7", "#e69f00", "#56b4e9", "#882255", "#999933", "#332288", "#888888"];
/** Dashes and shapes carry the same information in greyscale. */
const DASHES = ["none", "7 2.5", "2 1.5", "9 2.5 2 2.5", "13 3", "7 2 2 2 2 2"];
const SHAPES = [
  "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0z",
  "m-3-3h6v6h-6z",
  "m0-4.2l4 7h-8z",
  "m0-4.2l4.2 4.2l-4.2 4.2l-4.2-4.2z",
  "m0 4.2l4-7h-8z",
];

export function seriesStyle(index: number): Style {
  const pick = (choices: readonly string[]) => choices[index % choices.length];
  return { colour: pick(COLOURS), dashes: pick(DASHES), width: 1.6, shape: pick(SHAPES) };
}

export function guideStyle(index: number): Style {
  return { colour: "#8c8c8c", dashes: index === 0 ? "4 4" : "none", width: 1, shape: SHAPES[0] };
}

export function strokeOf({ colour, dashes, width }: Style): Markup {
  return markup`stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" stroke-linejoin="round"`;
}

export function dotAt(x: number, y: number, { colour, shape }: Style): Markup {
  return markup`<path d="M${x} ${y}${shape}" fill="${colour}"/>`;
}
