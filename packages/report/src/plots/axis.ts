import { extent, max, nice, range, ticks, tickStep } from "d3-array";
import { formatCount, formatPlain } from "../format.js";
import { markup, type Content } from "../markup.js";
import { GRID, INK } from "./style.js";
import { stack, tenths, textBlock, widthOf, type Block } from "./text.js";

export type Domain = readonly [low: number, high: number];

export interface Axis {
  readonly label: string;
  readonly domain: Domain;
  readonly isLog?: boolean;
  /** Where the ticks go, if not at round numbers. */
  readonly ticks?: readonly number[];
}

/** A plotting area, whose top left corner is at the origin, and the maps from values to pixels inside it. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

interface Tick {
  readonly value: number;
  readonly label: string;
}

const TICK_COUNT = 5;
const TICK_LENGTH = 4;

/** The smallest range with round ends that holds the values. */
export function roundDomain(values: Iterable<number | null | undefined>): Domain {
  const [low = 0, high = 1] = extent(values, (value) => (Number.isFinite(value) ? value : undefined));
  return nice(low, high > low ? high : low + 1, TICK_COUNT);
}

export function scaleOf({ domain, isLog }: Axis, from: number, to: number): (value: number) => number {
  const warp = isLog ? Math.log : (value: number) => value;
  const [low, high] = domain.map(warp);
  return (value) => tenths(from + ((warp(value) - low) / (high - low)) * (to - from));
}

/** As many ticks as have room for their labels along `length` pixels. */
export function ticksAcross(axis: Axis, length: number): Tick[] {
  const place = scaleOf(axis, 0, length);
  const isCrowded = (tick: Tick, k: number, all: readonly Tick[]) =>
    k > 0 && place(tick.value) - place(all[k - 1].value) < widthOf(tick.label + all[k - 1].label, "small") / 2 + 6;
  let chosen = ticksOf(axis);
  while (chosen.some(isCrowded)) {
    const anchor = Math.max(0, axis.isLog ? chosen.findIndex(({ value }) => value === 1) : 0);
    chosen = chosen.filter((_, k) => (k - anchor) % 2 === 0);
  }
  return chosen;
}

/** The room that the ticks and label of an upright axis take, to the left of a frame of this height. */
export function marginOf(axis: Axis, height: number): number {
  return Math.ceil(uprightLabel(axis, height).height + tickRoom(axis));
}

/** The frame, with its grid, ticks and labels. */
export function drawAxes(axes: { x: Axis; y: Axis }, frame: Frame): Block {
  const { width, height, x, y } = frame;
  const up = ticksOf(axes.y).filter((_, k, all) => height / all.length > 14 || k % 2 === 0);
  const grid = [
    ticksAcross(axes.x, width).map(({ value }) => `M${x(value)} 0v${height}`),
    up.map(({ value }) => `M0 ${y(value)}h${width}`),
  ];
  const content: Content = markup`<path d="${grid}" stroke="${GRID}" fill="none"/>
<path d="M0 0V${height}${up.map(({ value }) => `M0 ${y(value)}h${-TICK_LENGTH}`)}" stroke="${INK}" stroke-width="0.8" fill="none"/>
<g text-anchor="end" font-size="11">${up.map(({ value, label }) => markup`<text x="-7" y="${tenths(y(value) + 4)}">${label}</text>`)}</g>
<g transform="translate(${-marginOf(axes.y, height)} ${height / 2}) rotate(-90)">${uprightLabel(axes.y, height).content}</g>\n`;
  return stack([{ content, height }, drawLevelAxis(axes.x, width, x)]);
}

/** A horizontal axis, from its line down. Its label may stick out by `overhang` on each side. */
export function drawLevelAxis(axis: Axis, width: number, x: Frame["x"], overhang = 10): Block {
  const across = ticksAcross(axis, width);
  const content = markup`<path d="M0 0h${width}${across.map(({ value }) => `M${x(value)} 0v${TICK_LENGTH}`)}" stroke="${INK}" stroke-width="0.8" fill="none"/>
<g text-anchor="middle" font-size="11">${across.map(({ value, label }) => markup`<text x="${x(value)}" y="16">${label}</text>`)}</g>\n`;
  return stack([{ content, height: 22 }, textBlock(axis.label, width / 2, width + 2 * overhang, "centred")]);
}

function uprightLabel({ label }: Axis, height: number): Block {
  return textBlock(label, 0, height + 12, "centred");
}

function tickRoom(axis: Axis): number {
  return 12 + (max(ticksOf(axis), ({ label }) => widthOf(label, "small")) ?? 0);
}

function ticksOf({ domain, isLog, ticks: given }: Axis): Tick[] {
  if (given) return given.map((value) => ({ value, label: formatPlain(Number(value.toPrecision(4))) }));
  if (isLog) return logTicks(domain).map((value) => ({ value, label: tickLabel(value) }));
  const decimals = Math.max(0, -Math.floor(Math.log10(tickStep(...domain, TICK_COUNT)) + 1e-9));
  return ticks(...domain, TICK_COUNT).map((value) => ({ value, label: tickLabel(value, decimals) }));
}

function tickLabel(value: number, decimals = 0): string {
  if (value === 0) return "0";
  const size = Math.abs(value);
  if (size >= 1e6 || size < 1e-4) return value.toExponential().replace("+", "").replaceAll("-", "−");
  if (value >= 1e4) return formatCount(value);
  return decimals > 0 ? value.toFixed(decimals).replace("-", "−") : formatPlain(value);
}

/** Powers of ten, with 2 and 5 between them over a short range, and even steps within a factor of 5. */
function logTicks([low, high]: Domain): number[] {
  if (high / low < 5) return ticks(low, high, TICK_COUNT);
  const steps = high / low > 300 ? [1] : [1, 2, 5];
  return range(Math.floor(Math.log10(low)), Math.log10(high) + 1)
    .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
    .filter((value) => value >= low && value <= high);
}
