import { buffer } from "node:stream/consumers";
import { TdrocError } from "@tdroc/evaluate";
import { sizeOfSvg } from "../plots/chart.js";
import { textOf, typeset } from "./fonts.js";

const POINTS_PER_PIXEL = 72 / 96;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]+/u;

/** A plot as a one-page vector PDF of its own size, with its fonts embedded. They are found as for {@link plotPng}. */
export async function plotPdf(svg: string): Promise<Uint8Array> {
  const pixels = sizeOfSvg(svg);
  const [word] = RIGHT_TO_LEFT.exec(textOf(svg)) ?? [];
  if (word) {
    throw new TdrocError(
      "usage",
      `A PDF would have right-to-left text such as "${word}" in the wrong order. Write the plot as PNG or SVG, or give other names with --label.`,
    );
  }
  const [{ default: PdfDocument }, { default: drawSvg }, text] = await Promise.all([
    import("pdfkit"),
    import("svg-to-pdfkit"),
    typeset(svg),
  ]);
  const [width, height] = [pixels.width * POINTS_PER_PIXEL, pixels.height * POINTS_PER_PIXEL];
  // The library's default font is one that it would read from its own folder, and would not embed.
  const pdf = new PdfDocument({ size: [width, height], margin: 0, font: "", info: { Creator: "tdroc" } });
  pdf.registerFont("regular", text.regular).registerFont("bold", text.bold);
  for (const { family, file, member } of text.others) pdf.registerFont(`'${family}'`, file, member);
  drawSvg(pdf, text.svg, 0, 0, {
    width,
    height,
    fontCallback: (family, isBold) => (family.startsWith("'") ? family : isBold ? "bold" : "regular"),
  });
  pdf.end();
  return buffer(pdf);
}
