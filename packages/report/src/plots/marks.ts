import { max } from "d3-array";
import { markup, type Content } from "../markup.js";
import type { Frame } from "./axis.js";
import { dotAt, strokeOf, type Style } from "./style.js";
import { tenths } from "./text.js";
import { thin, type Pixel } from "./thin.js";

/** A point of a curve. Where `y` is null, the curve has a gap. */
export interface Point {
  readonly x: number;
  readonly y: number | null;
  readonly lower?: number;
  readonly upper?: number;
  /** A word to write beside it, if there is room. */
  readonly label?: string;
}

/** A curve, or a set of points. */
export interface Series {
  readonly name: string;
  /** More for the legend, which differs from panel to panel, such as the area under the curve. */
  readonly detail?: string;
  /** Points that are joined, with a band between their limits. */
  readonly line?: readonly Point[];
  /** Whether the line holds its height until the next point. */
  readonly isStepped?: boolean;
  /** Points that stand alone, with a bar between their limits. */
  readonly dots?: readonly Point[];
  /** Points so many that each is drawn small, and only once for each pixel. */
  readonly cloud?: readonly Point[];
  /** Points on the line that get a short upright stroke, such as censorings. */
  readonly strokes?: readonly Point[];
  /** A histogram of the horizontal variable, which is drawn under the frame. */
  readonly spread?: readonly { readonly from: number; readonly to: number; readonly share: number }[];
  /** The number at risk at a place along the axis, as it is to be written. */
  readonly atRisk?: (x: number) => string | undefined;
  /** A colour that means something, in place of the next of the palette. */
  readonly colour?: string;
}

export type StyledSeries = Series & { readonly style: Style };

export function drawLine({ line = [], isStepped, strokes = [], style }: StyledSeries, frame: Frame): Content {
  const paths = stretchesOf(line).map((stretch) =>
    stretch.length === 1
      ? drawDots({ dots: stretch, style }, frame)
      : markup`<path d="${pathOf(outline(stretch, "y", isStepped, frame))}" ${strokeOf(style)}/>\n`,
  );
  const marks = new Set(pixelsOf(strokes, frame).map(([x, y]) => `M${Math.round(x)} ${Math.round(y) - 3}v6`));
  return [paths, marks.size > 0 && markup`<path d="${[...marks]}" stroke="${style.colour}" stroke-width="0.8"/>\n`];
}

export function drawBand({ line = [], isStepped, style }: StyledSeries, frame: Frame, opacity: number): Content {
  return limitedStretches(line).map((stretch) => {
    const [upper, lower] = (["upper", "lower"] as const).map((limit) => outline(stretch, limit, isStepped, frame));
    return markup`<path d="${pathOf([...upper, ...lower.reverse()])}Z" fill="${style.colour}" fill-opacity="${opacity}"/>\n`;
  });
}

export function drawDots({ dots = [], style }: Pick<StyledSeries, "dots" | "style">, frame: Frame): Content {
  return dots.map((point) => {
    if (point.y === null) return [];
    const { lower = NaN, upper = NaN } = point;
    const x = frame.x(point.x);
    const bar = markup`<path d="M${x} ${frame.y(lower)}V${frame.y(upper)}" stroke="${style.colour}" stroke-width="1.1"/>`;
    return [hasLimits(point) && bar, dotAt(x, frame.y(point.y), style)];
  });
}

export function drawCloud({ cloud = [], style }: StyledSeries, frame: Frame): Content {
  const specks = new Set(pixelsOf(cloud, frame).map(([x, y]) => `M${Math.round(x)} ${Math.round(y)}h.01`));
  return (
    specks.size > 0 &&
    markup`<path d="${[...specks]}" stroke="${style.colour}" stroke-width="4" stroke-linecap="round"/>\n`
  );
}

/** A histogram that stands on the line y = `base`. */
export function drawSpread({ spread = [], style }: StyledSeries, frame: Frame, base: number, height: number): Content {
  const tallest = max(spread, ({ share }) => share) || 1;
  const inside = (value: number) => Math.min(Math.max(frame.x(value), 0), frame.width);
  const bars = spread
    .filter(({ share }) => share > 0)
    .map(({ from, to, share }) => {
      const top = tenths(base - Math.max(0.7, (height * share) / tallest));
      return `M${inside(from)} ${base}V${top}H${tenths(Math.max(inside(to) - 0.5, inside(from)))}V${base}Z`;
    });
  return markup`<path d="${bars}" fill="${style.colour}" opacity="0.6"/>\n`;
}

/** Pixels all along what a series draws, and along the edges of any band that it shows. Text must keep off them. */
export function inkOf(
  { line = [], dots = [], cloud = [], isStepped }: Series,
  frame: Frame,
  isBanded: boolean,
): Pixel[] {
  const bars = dots.filter(hasLimits).map(({ x, lower = 0, upper = 0 }) => [lower, upper].map((y) => ({ x, y })));
  const paths = [...stretchesOf(line), ...bars].map((stretch) => outline(stretch, "y", isStepped, frame));
  const edges = (isBanded ? limitedStretches(line) : []).flatMap((stretch) =>
    (["lower", "upper"] as const).map((limit) => outline(stretch, limit, isStepped, frame)),
  );
  return [...[...paths, ...edges].flatMap(sampleAlong), ...pixelsOf([...dots, ...cloud], frame)];
}

export function hasLimits({ lower, upper }: Pick<Point, "lower" | "upper">): boolean {
  return Number.isFinite(lower) && Number.isFinite(upper);
}

export function isDrawn({ line, dots, cloud }: Series): boolean {
  return (line ?? dots ?? cloud) !== undefined;
}

export function hasBand({ line = [] }: Series): boolean {
  return limitedStretches(line).length > 0;
}

/** Whether the line goes on for a stretch beyond the end of its band. */
export function outrunsBand(series: Series): boolean {
  const ends = series.line?.filter(({ y }) => y !== null).slice(-3) ?? [];
  return hasBand(series) && !ends.some(hasLimits);
}

function sampleAlong(path: readonly Pixel[]): Pixel[] {
  return path.flatMap(([x, y], k) => {
    const [fromX, fromY] = path[Math.max(k - 1, 0)];
    const length = Math.min(Math.ceil(Math.hypot(x - fromX, y - fromY) / 4), 500);
    return Array.from({ length }, (_, j): Pixel => [x - ((x - fromX) * j) / length, y - ((y - fromY) * j) / length]);
  });
}

function pixelsOf(points: readonly Point[], frame: Frame): Pixel[] {
  return points.flatMap(({ x, y }) => (y === null ? [] : [[frame.x(x), frame.y(y)] as const]));
}

/** A band stops where the limits do, so that it is never drawn where the data give none. */
function limitedStretches(points: readonly Point[]): Point[][] {
  return stretchesOf(points, hasLimits).filter((stretch) => stretch.length > 1);
}

function stretchesOf(points: readonly Point[], isKept = (point: Point) => point.y !== null): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    if (isKept(point)) stretches[stretches.length - 1].push(point);
    else if (stretches[stretches.length - 1].length > 0) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function outline(points: readonly Point[], height: "y" | "lower" | "upper", isStepped = false, frame: Frame): Pixel[] {
  const pixels: Pixel[] = [];
  for (const point of points) {
    const previous = pixels.at(-1);
    if (isStepped && previous) pixels.push([frame.x(point.x), previous[1]]);
    pixels.push([frame.x(point.x), frame.y(point[height] ?? NaN)]);
  }
  return thin(pixels);
}

function pathOf(pixels: readonly Pixel[]): string {
  return `M${pixels.map((pixel) => pixel.join(" ")).join("L")}`;
}
