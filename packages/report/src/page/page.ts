import type { Warning } from "@tdroc/evaluate";
import type { Analysis } from "../analysis.js";
import { formatCount, formatList, formatPlain } from "../format.js";
import { Markup, markup, type Content } from "../markup.js";
import type { ReportPlot } from "../report.js";
import { differencesSection, measuresSection } from "./estimates.js";
import { writeMethods } from "./methods.js";
import { STYLE_SHEET } from "./style-sheet.js";
import { subjectsSection } from "./subjects.js";

export interface Page extends Analysis {
  readonly title: string;
  readonly command: string;
  /** Whether other events compete with the one of interest. */
  readonly isIncidence: boolean;
  readonly plots: readonly ReportPlot[];
  readonly warnings: readonly Warning[];
}

/** The page runs no script, and its policy has the browser refuse any request. */
export function writePage(page: Page): string {
  const { title, command, result, plots, omissions, warnings } = page;
  const { scores = [], at = [] } = result.settings;
  const methods = writeMethods(page);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE_SHEET)}</style>
</head>
<body>
<h1>${title}</h1>
<p class="lead">How well ${formatList(scores.map(({ label }) => label))} ${scores.length === 1 ? "predicts" : "predict"} the event at ${at.length === 1 ? "horizon" : "horizons"} ${formatList(at.map(formatPlain))}, in ${formatCount(result.n)} subjects.</p>
${section("Warnings", warnings.length > 0 && markup`<ul class="warnings">${items(warnings.map(({ message }) => message))}</ul>`)}
${section("Who was analysed", subjectsSection(result))}
${section("Accuracy", measuresSection(result))}
${section("Comparisons", differencesSection(result))}
${section("Curves", markup`<div class="figures">${plots.map(figure)}</div>`)}
${section("Not shown", omissions.length > 0 && markup`<ul>${items(omissions)}</ul>`)}
${section("Methods", markup`<p>${methods.text}</p><h3>References</h3><ul class="references">${items(methods.references)}</ul>`)}
${section("To reproduce this report", markup`<pre>${command}</pre>`)}
</body>
</html>
`.source;
}

function section(heading: string, body: Content): Content {
  return body && markup`<section>\n<h2>${heading}</h2>\n${body}\n</section>`;
}

function items(texts: readonly string[]): Content {
  return texts.map((text) => markup`<li>${text}</li>\n`);
}

function figure({ title, reading, svg }: ReportPlot, index: number): Markup {
  return markup`<figure>${new Markup(svg)}<figcaption><b>Figure ${index + 1}. ${title}.</b> ${reading}</figcaption></figure>\n`;
}
