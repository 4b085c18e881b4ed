import { readFile } from "node:fs/promises";
import wasm from "@resvg/resvg-wasm/index_bg.wasm";
import { PNG_SCALE, withResolution } from "../files/png.js";
import { sizeOfSvg } from "../plots/chart.js";
import { FONT } from "../plots/style.js";
import { typeset } from "./fonts.js";

let started: Promise<void> | undefined;

/**
 * A plot as a PNG file of 300 dots to the inch. Latin, Greek and Cyrillic letters look the same on every computer.
 * Those of other scripts need an installed font, and are refused without one.
 */
export async function plotPng(svg: string): Promise<Uint8Array> {
  const { width } = sizeOfSvg(svg);
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  started ??= initWasm(readFile(new URL(wasm, import.meta.url)));
  const [text] = await Promise.all([typeset(svg), started]);
  const renderer = new Resvg(text.svg.replace(FONT.replaceAll("'", "&#39;"), "Arimo"), {
    fitTo: { mode: "width", value: Math.round(width * PNG_SCALE) },
    background: "#fff",
    font: { fontBuffers: [text.regular, text.bold, ...new Set(text.others.map(({ file }) => file))] },
  });
  const image = renderer.render();
  try {
    return withResolution(image.asPng());
  } finally {
    image.free();
    renderer.free();
  }
}
