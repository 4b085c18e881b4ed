import { markup, type Content } from "../markup.js";
import type { Frame } from "./axis.js";
import { drawLegend, legendWidth, type LegendEntry } from "./legend.js";
import type { StyledSeries } from "./marks.js";
import { shift, tenths, widthOf } from "./text.js";
import type { Pixel } from "./thin.js";

type Box = readonly [left: number, top: number, width: number, height: number];

const PADDING = 4;

/** Writes text inside a frame, where it covers no curve and no other text. */
export class FreeSpace {
  private readonly taken: Box[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly ink: readonly Pixel[],
  ) {}

  /** The legend in a free corner, if one is large enough. */
  legend(entries: readonly LegendEntry[]): Content | undefined {
    const { width, height } = this.frame;
    const wide = legendWidth(entries) + 2 * PADDING;
    const { content, height: high } = drawLegend(entries, Infinity);
    const tall = high + PADDING;
    const [left, right, top, bottom] = [9, width - wide - 2, 2, height - tall - 9];
    const corners = [right, left].flatMap((x) => [bottom, top].map((y): Box => [x, y, wide, tall]));
    const box = this.take(corners);
    if (!box) return undefined;
    const backing = markup`<rect width="${tenths(wide)}" height="${tall}" fill="#fff" opacity="0.8"/>`;
    return shift([backing, shift(content, PADDING, PADDING / 2)], box[0], box[1]);
  }

  /** The labels of a series' points. One that has no room is left out. */
  labels({ dots = [], cloud = [] }: StyledSeries): Content {
    return [...dots, ...cloud].map((point) => {
      if (point.label === undefined || point.y === null) return [];
      const [x, y] = [this.frame.x(point.x), this.frame.y(point.y)];
      const wide = (widthOf(point.label, "small") * 10) / 11;
      const sides = [y - 5, y + 3, y - 13].flatMap((top) =>
        [x + 6, x - 6 - wide].map((left): Box => [left, top, wide, 10]),
      );
      const box = this.take([...sides, [x - wide / 2, y - 15, wide, 10]]);
      return (
        box && markup`<text x="${tenths(box[0])}" y="${tenths(box[1] + 8.5)}" font-size="10">${point.label}</text>`
      );
    });
  }

  private take(candidates: readonly Box[]): Box | undefined {
    const free = candidates.find(
      ([left, top, width, height]) =>
        left >= 0 &&
        top >= 0 &&
        left + width <= this.frame.width &&
        top + height <= this.frame.height &&
        !this.taken.some(([x, y, w, h]) => x < left + width && left < x + w && y < top + height && top < y + h) &&
        !this.ink.some(([x, y]) => x > left - 2 && x < left + width + 2 && y > top - 2 && y < top + height + 2),
    );
    if (free) this.taken.push(free);
    return free;
  }
}
