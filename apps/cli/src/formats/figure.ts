import type { OptionsOf, Result } from "@tdroc/evaluate/internal";

/** The endings that name a format of figure. Any other file, or standard output, gets SVG. */
export const FIGURE_ENDINGS = [".svg", ".png", ".pdf"];

/** The options that say how a figure looks, and so mean nothing without one. */
export const PLOT_OPTIONS: readonly string[] = ["plotSize", "title", "labels"];

/** The file of `--plot`. The code that draws is loaded only here, and that of PNG and PDF only for those. */
export async function figureOf(
  result: Result,
  options: OptionsOf<"curve", "write">,
  ending: string,
): Promise<string | Uint8Array> {
  const { plot } = await import("@tdroc/report");
  const svg = await plot(result, { title: options.title, size: options.plotSize, labels: options.labels });
  if (ending !== ".png" && ending !== ".pdf") return svg;
  const { plotPdf, plotPng } = await import("@tdroc/report/node");
  return ending === ".png" ? plotPng(svg) : plotPdf(svg);
}
