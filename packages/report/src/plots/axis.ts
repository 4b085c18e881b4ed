import { extent, nice, ticks, tickStep } from "d3-array";
import { markup } from "../markup.js";
import { GRID, INK } from "./style.js";
import { stack, textBlock, type Block } from "./text.js";

export interface Axis {
  readonly label: string;
  readonly domain: readonly [number, number];
}

/** A square plotting area, and the maps from values to pixels inside it. */
export interface Frame {
  readonly left: number;
  readonly side: number;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

const TICK_COUNT = 5;
const TICK_LENGTH = 4;

/** The smallest range with round ends that holds the values. */
export function roundDomain(values: Iterable<number | undefined>): [number, number] {
  const [low = 0, high = 1] = extent(values, (value) => (Number.isFinite(value) ? value : undefined));
  return nice(low, high > low ? high : low + 1, TICK_COUNT);
}

export function ticksOf([low, high]: Axis["domain"]): number[] {
  return ticks(low, high, TICK_COUNT);
}

export function scaleOf({ domain: [low, high] }: Axis, from: number, to: number): (value: number) => number {
  return (value) => Math.round(10 * (from + ((value - low) / (high - low)) * (to - from))) / 10;
}

/** The frame, with its grid, ticks and labels. */
export function drawAxes(axes: { x: Axis; y: Axis }, { left, side, x, y }: Frame): Block {
  const across = labelledTicks(axes.x).map(({ value, label }) => ({ at: x(value), label }));
  const up = labelledTicks(axes.y).map(({ value, label }) => ({ at: y(value), label }));
  const lines = (start: number, length: number, leftwards: number) => [
    across.map(({ at }) => `M${at} ${start}v${length}`),
    up.map(({ at }) => `M0 ${at}h${leftwards}`),
  ];
  const content = markup`<g transform="translate(${left} 0)" font-size="11">
<path d="${lines(0, side, side)}" stroke="${GRID}" fill="none"/>
<path d="M0 0H${side}V${side}H0Z${lines(side, TICK_LENGTH, -TICK_LENGTH)}" stroke="${INK}" stroke-width="0.8" fill="none"/>
<g text-anchor="middle">${across.map(({ at, label }) => markup`<text x="${at}" y="${side + 17}">${label}</text>`)}</g>
<g text-anchor="end">${up.map(({ at, label }) => markup`<text x="-7" y="${at}" dy="4">${label}</text>`)}</g>
<text transform="translate(-46 ${side / 2}) rotate(-90)" text-anchor="middle" font-size="12">${axes.y.label}</text>
</g>`;
  return stack([{ content, height: side + 22 }, textBlock(axes.x.label, left + side / 2, side, "centred")]);
}

function labelledTicks({ domain }: Axis): { value: number; label: string }[] {
  const decimals = Math.max(0, -Math.floor(Math.log10(tickStep(...domain, TICK_COUNT)) + 1e-9));
  const isExtreme = decimals > 4 || domain[1] >= 1e6;
  return ticksOf(domain).map((value) => {
    const label = isExtreme && value !== 0 ? value.toExponential().replace("+", "") : value.toFixed(decimals);
    return { value, label: (isExtreme && value === 0 ? "0" : label).replace("-", "−") };
  });
}
