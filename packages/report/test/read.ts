import { readData } from "@tdroc/testing";

export const pbc = readData("pbc.csv");
export const outcome = { time: "time", event: "death" };
export const markers = (...names) => names.map((marker) => ({ marker }));

/** Each piece of text in an SVG document. */
export const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);

/** The curves in the frames of a plot, without reference lines and the samples of legends. */
export const lines = (svg) =>
  [...svg.matchAll(/<path d="M([^"h]*L[^"]*)" stroke="(#\w+)" stroke-width="1.6" stroke-dasharray="([^"]*)"/g)].map(
    ([, path, colour, dashes]) => ({
      pixels: path.split("L").map((pair) => pair.split(" ").map(Number)),
      colour,
      dashes,
    }),
  );

/** The corners of the first curve, on axes that run from 0 to 1. */
export function corners(svg) {
  const [width, height] = /<svg x="0" width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
  return lines(svg)[0].pixels.map(([x, y]) => [(x - 6) / (width - 12), (height - 6 - y) / (height - 12)]);
}

export const panelCount = (svg) => svg.match(/<svg x=/g).length;
export const bandCount = (svg) => svg.match(/fill-opacity/g)?.length ?? 0;
