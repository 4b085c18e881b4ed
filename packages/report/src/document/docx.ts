import type { PngMaker } from "../files/png.js";
import type { ReportDocument } from "./document.js";

/**
 * A report as a Word file, with real tables and headings, and figures of 300 dots to the inch.
 * @param document The `document` of a report.
 * @param png What draws the figures: `canvasPng` in a web page, and `plotPng` of `@tdroc/report/node` in Node.
 */
export async function reportDocx(document: ReportDocument, png: PngMaker): Promise<Uint8Array> {
  return (await import("./word.js")).wordFile(document, png);
}
