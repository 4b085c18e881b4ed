import { markup, type Content } from "../markup.js";
import type { Frame } from "./axis.js";
import { strokeOf, type Style } from "./style.js";
import { thin, type Pixel } from "./thin.js";

/** A point of a curve. Where `y` is null, the curve has a gap. */
export interface Point {
  readonly x: number;
  readonly y: number | null;
  readonly lower?: number;
  readonly upper?: number;
}

export interface Series {
  readonly name: string;
  /** More for the legend, such as the area under the curve. */
  readonly detail?: string;
  readonly points: readonly Point[];
  /** Whether points are joined by straight lines (the default), by steps, or not at all. */
  readonly join?: "lines" | "steps" | "none";
}

export type StyledSeries = Series & { readonly style: Style };

export function drawLine({ points, join, style }: StyledSeries, frame: Frame): Content {
  const stretches = join === "none" ? points.map((point) => [point]) : stretchesOf(points, ({ y }) => y !== null);
  return stretches.map((stretch) => {
    if (stretch.length === 1) return drawDot(stretch[0], style, frame);
    return markup`<path d="${pathOf(outline(stretch, "y", join, frame))}" ${strokeOf(style)}/>\n`;
  });
}

export function drawBand({ points, join, style }: StyledSeries, frame: Frame): Content {
  if (join === "none") return [];
  return stretchesOf(points, ({ y }) => y !== null).map((stretch) => {
    // A ROC curve has many more corners than limits, so the band passes over points without any.
    const limited = stretch.filter(hasLimits);
    if (limited.length < 2) return [];
    const edge = [...outline(limited, "upper", join, frame), ...outline(limited, "lower", join, frame).reverse()];
    return markup`<path d="${pathOf(edge)}Z" fill="${style.colour}" fill-opacity="0.13"/>\n`;
  });
}

export function hasLimits({ lower, upper }: Pick<Point, "lower" | "upper">): boolean {
  return Number.isFinite(lower) && Number.isFinite(upper);
}

function drawDot(point: Point, style: Style, { x, y }: Frame): Content {
  if (point.y === null) return [];
  const { lower = point.y, upper = point.y } = point;
  return markup`<path d="M${x(point.x)} ${y(lower)}V${y(upper)}" ${strokeOf(style)}/><circle cx="${x(point.x)}" cy="${y(point.y)}" r="3" fill="${style.colour}"/>\n`;
}

function stretchesOf(points: readonly Point[], isDrawn: (point: Point) => boolean): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    if (isDrawn(point)) stretches[stretches.length - 1].push(point);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function outline(points: readonly Point[], height: keyof Point, join: Series["join"], { x, y }: Frame): Pixel[] {
  const pixels: Pixel[] = [];
  for (const point of points) {
    const previous = pixels.at(-1);
    if (join === "steps" && previous) pixels.push([x(point.x), previous[1]]);
    pixels.push([x(point.x), y(point[height] ?? NaN)]);
  }
  return thin(pixels);
}

function pathOf(pixels: readonly Pixel[]): string {
  return `M${pixels.map((pixel) => pixel.join(" ")).join("L")}`;
}
