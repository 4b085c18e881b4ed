import { formatCount } from "../format.js";
import { markup } from "../markup.js";
import type { Frame } from "./axis.js";
import type { StyledSeries } from "./marks.js";
import { strokeOf } from "./style.js";
import { stack, textBlock, type Block } from "./text.js";

/** One line of the table under a survival plot. */
export interface AtRisk {
  readonly name: string;
  readonly counts: readonly { readonly tick: number; readonly time: number; readonly count: number }[];
}

const SWATCH = 30;

/** A sample of each named line, beside its name. */
export function drawLegend(series: readonly StyledSeries[], left: number, width: number): Block {
  const entries = series.map(({ name, detail, style }) => {
    const label = textBlock(name, left + SWATCH + 8, width - SWATCH - 8);
    const text = stack([label, textBlock(detail ?? "", left + SWATCH + 8, width - SWATCH - 8, "note")]);
    return { ...text, content: markup`<path d="M${left} 7h${SWATCH}" ${strokeOf(style)}/>${text.content}` };
  });
  return stack(entries, 2);
}

/** The numbers at risk, each under its time. */
export function drawAtRisk(lines: readonly AtRisk[], { left, side, x }: Frame): Block {
  const blocks = lines.flatMap(({ name, counts }) => {
    const cells = counts.map(({ tick, count }) => markup`<text x="${x(tick)}" y="11">${formatCount(count)}</text>`);
    const times = counts
      .filter(({ tick, time }) => time !== tick)
      .map(
        ({ tick, time }) => markup`<text x="${x(tick)}" y="22" font-size="9">at ${Number(time.toPrecision(5))}</text>`,
      );
    const content = markup`<g transform="translate(${left} 0)" text-anchor="middle" font-size="11">${cells}${times}</g>`;
    return [textBlock(name, left - 10, side, "note"), { content, height: times.length > 0 ? 28 : 17 }];
  });
  return stack([textBlock("Number at risk", left - 10, side, "heading"), ...blocks]);
}
