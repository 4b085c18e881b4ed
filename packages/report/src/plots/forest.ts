import { max, range } from "d3-array";
import { markup, type Content } from "../markup.js";
import { drawLevelAxis, scaleOf, type Axis } from "./axis.js";
import type { Chart } from "./chart.js";
import { hasLimits } from "./marks.js";
import { INK, MUTED, seriesStyle } from "./style.js";
import { shift, stack, tenths, textBlock, widthOf, type Block } from "./text.js";

/** One line of a forest plot. */
export interface Tree {
  readonly label: string;
  readonly estimate: number | null;
  readonly lower?: number;
  readonly upper?: number;
  /** The figures to the right: the estimate with its interval, and perhaps a p. */
  readonly cells: readonly string[];
  /** `pooled` is drawn as a diamond, and `range` as a bar without an estimate. */
  readonly kind?: "pooled" | "range";
}

/** Lines over one axis. */
export interface Grove {
  readonly title: string;
  readonly axis: Axis;
  /** The value that means no effect, if there is one. */
  readonly neutral?: number;
  /** The headings of the cells. */
  readonly headings: readonly string[];
  readonly trees: readonly Tree[];
  readonly notes?: readonly string[];
}

/** Below this width, each line has its text above it. */
const NARROW = 440;
const GAP = 14;
const TREES_PER_PAGE = 28;

/** A forest plot: estimates with their intervals, one to a line, between their names and their figures. */
export function forestChart(name: string, groves: readonly Grove[], note: string): Chart {
  const count = groves.reduce((total, { trees }) => total + trees.length, 0);
  return {
    name,
    width: 640,
    note,
    draw(room, stretch) {
      const padding = 6 + stretch / count;
      if (padding < 0) return undefined;
      const columns = columnsOf(groves, room);
      return stack(
        groves.map((grove) => drawGrove(grove, columns, padding)),
        16,
      );
    },
    pages: () => paginate(groves).map((page) => forestChart(name, page, note)),
  };
}

interface ForestColumns {
  readonly room: number;
  readonly isNarrow: boolean;
  readonly labelRoom: number;
  readonly left: number;
  readonly width: number;
  /** The right edge of each cell. */
  readonly edges: readonly number[];
}

function columnsOf(groves: readonly Grove[], room: number): ForestColumns {
  const trees = groves.flatMap((grove) => grove.trees);
  const lines = [...groves.map(({ headings }) => headings), ...trees.map(({ cells }) => cells)];
  const widths = range(max(lines, ({ length }) => length) ?? 0).map(
    (k) => GAP + (max(lines, (cells) => widthOf(cells[k] ?? "", "small")) ?? 0),
  );
  const from = (k: number) => widths.slice(k).reduce((left, width) => left - width, room);
  const edges = widths.map((_, k) => tenths(from(k + 1)));
  if (room < NARROW)
    return { room, isNarrow: true, labelRoom: Math.max(from(0), 40), left: 12, width: room - 24, edges };
  const labelRoom = Math.min(max(trees, ({ label }) => widthOf(label)) ?? 0, 0.52 * from(0));
  const left = Math.ceil(labelRoom + GAP);
  return { room, isNarrow: false, labelRoom, left, width: Math.floor(from(0) - left), edges };
}

function drawGrove(
  { title, axis, neutral, headings, trees, notes = [] }: Grove,
  columns: ForestColumns,
  padding: number,
): Block {
  const { room, isNarrow, labelRoom, left, width, edges } = columns;
  const x = scaleOf(axis, 6, width - 6);
  const cellsAt = (cells: readonly string[], y: number, colour: string) =>
    markup`<g text-anchor="end" font-size="11" fill="${colour}">${cells.map((cell, k) => markup`<text x="${edges[k]}" y="${tenths(y)}">${cell}</text>`)}</g>`;
  const rule = (top: number, length: number) =>
    neutral !== undefined &&
    markup`<path d="M${tenths(left + x(neutral))} ${tenths(top)}v${tenths(length)}" stroke="#8c8c8c"/>`;
  const lines = trees.map((tree): Block => {
    const label = textBlock(tree.label, 0, labelRoom);
    const textHeight = Math.max(label.height, 15);
    const height = textHeight + padding + (isNarrow ? 12 : 0);
    const middle = isNarrow ? height - 6 - padding / 2 : height / 2;
    const content = [
      isNarrow ? rule(middle - 7, 14) : rule(0, height),
      shift(label.content, 0, padding / 2),
      shift(drawTree(tree, axis, x), left, middle),
      cellsAt(tree.cells, padding / 2 + textHeight / 2 + 3.5, INK),
    ];
    return { content, height };
  });
  const scale = drawLevelAxis(axis, width, x, isNarrow ? 0 : Math.min(left, 60));
  return stack([
    textBlock(title, 0, room, "heading"),
    { content: [cellsAt(headings, 11, MUTED), markup`<path d="M0 16h${room}" stroke="#ccc"/>`], height: 18 },
    ...lines,
    { content: shift(scale.content, left, 0), height: scale.height + 2 },
    ...notes.map((note) => textBlock(note, 0, room, "note")),
  ]);
}

/** The marks of a line, about y = 0. An interval that leaves the axis ends in an arrow. */
function drawTree(tree: Tree, { domain: [low, high] }: Axis, x: (value: number) => number): Content {
  const { estimate, kind, lower = NaN, upper = NaN } = tree;
  if (estimate === null) return [];
  const { colour } = seriesStyle(0);
  const [from, at, to] = [lower, estimate, upper].map((value) => x(Math.min(Math.max(value, low), high)));
  const isBounded = hasLimits(tree) || upper === Infinity;
  if (kind === "range") return markup`<path d="M${from} 0H${to}" stroke="${seriesStyle(1).colour}" stroke-width="4"/>`;
  if (kind === "pooled" && isBounded) return markup`<path d="M${from} 0L${at} -6L${to} 0L${at} 6Z" fill="${INK}"/>`;
  const arrows = [lower < low && `M${from} 0m5-3l-5 3l5 3`, upper > high && `M${to} 0m-5-3l5 3l-5 3`];
  return [
    isBounded && markup`<path d="M${from} 0H${to}${arrows}" stroke="${colour}" stroke-width="1.4" fill="none"/>`,
    estimate >= low && estimate <= high && markup`<path d="M${at} 0m-3.5-3.5h7v7h-7z" fill="${colour}"/>`,
  ];
}

function paginate(groves: readonly Grove[]): Grove[][] {
  const parts = groves.flatMap((grove) =>
    range(0, grove.trees.length, TREES_PER_PAGE).map((k) => ({
      ...grove,
      trees: grove.trees.slice(k, k + TREES_PER_PAGE),
    })),
  );
  const pages: Grove[][] = [];
  let filled = Infinity;
  for (const part of parts) {
    // A heading and an axis take the room of four lines.
    const size = part.trees.length + 4;
    if (filled + size > TREES_PER_PAGE + 4) filled = 0;
    if (filled === 0) pages.push([]);
    pages[pages.length - 1].push(part);
    filled += size;
  }
  return pages;
}
