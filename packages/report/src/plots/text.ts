import { max, sum } from "d3-array";
import { markup, type Content } from "../markup.js";
import { MUTED } from "./style.js";

/** Part of a drawing, whose top is at 0. */
export interface Block {
  readonly content: Content;
  readonly height: number;
}

export const NOTHING: Block = { content: [], height: 0 };

const VOICES = {
  plain: { size: 12, attributes: markup`` },
  centred: { size: 12, attributes: markup` text-anchor="middle"` },
  heading: { size: 13, attributes: markup` font-weight="bold"` },
  title: { size: 15.5, attributes: markup` font-size="14" font-weight="bold"` },
  small: { size: 11, attributes: markup` font-size="11"` },
  note: { size: 11, attributes: markup` font-size="11" fill="${MUTED}"` },
};

/** A style of text. Its `size` is the one that it is measured by, which allows for bold letters being wider. */
export type Voice = keyof typeof VOICES;

/** The widths of ASCII characters from the space on, in hundredths of an em. Helvetica, Arial and Arimo share them. */
const WIDTHS = [
  28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58,
  58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67,
  61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50,
  72, 50, 50, 50, 33, 26, 33, 58,
];

/** Where a line may break, from the best place to the last resort. An interval in brackets stays whole if it can. */
const BREAKS = [/(?<=[ +])(?![^(]*\d\)$)/, /(?<=[ +])/, /(?<=[_:*/,.(-])/, /(?=\P{M})/u];

/** Blocks one under another. Empty ones take no room. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  let top = 0;
  const content = blocks
    .filter(({ height }) => height > 0)
    .map((block) => {
      const placed = shift(block.content, 0, top);
      top += block.height + gap;
      return placed;
    });
  return { content, height: Math.max(0, top - gap) };
}

/** Blocks from left to right, `pitch` apart. */
export function sideBySide(blocks: readonly Block[], pitch: number): Block {
  return {
    content: blocks.map(({ content }, k) => shift(content, k * pitch, 0)),
    height: max(blocks, ({ height }) => height) ?? 0,
  };
}

export function shift(content: Content, x: number, y: number): Content {
  return x === 0 && y === 0 ? content : markup`<g transform="translate(${tenths(x)} ${tenths(y)})">${content}</g>\n`;
}

/** Text, wrapped so that none of it is cut off. `width` is that of its longest line. */
export function textBlock(text: string, x: number, room: number, voice: Voice = "plain"): Block & { width: number } {
  const { size, attributes } = VOICES[voice];
  const lines = wrap(text, (line) => widthOf(line, voice) <= room + 0.01);
  const pitch = Math.round(size + 3);
  return {
    content: lines.map((line, k) => markup`<text x="${tenths(x)}" y="${k * pitch + 11}"${attributes}>${line}</text>`),
    height: lines.length * pitch,
    width: max(lines, (line) => widthOf(line, voice)) ?? 0,
  };
}

export function widthOf(text: string, voice: Voice = "plain"): number {
  return (VOICES[voice].size / 100) * sum(text, (letter) => WIDTHS[letter.charCodeAt(0) - 32] ?? guessWidth(letter));
}

export function tenths(pixels: number): number {
  return Math.round(10 * pixels) / 10;
}

function guessWidth(letter: string): number {
  if (/[–−≤≥×²]/.test(letter)) return 58;
  if (!/[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u.test(letter)) return 102;
  return /\p{Lu}/u.test(letter) ? 78 : 60;
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const piecesOf = (part: string, level: number): string[] =>
    level === BREAKS.length || fits(part.trimEnd())
      ? [part]
      : part.split(BREAKS[level]).flatMap((piece) => piecesOf(piece, level + 1));
  const lines = [""];
  for (const piece of piecesOf(text.replace(/\s+/g, " "), 0)) {
    if (!fits((lines.at(-1) + piece).trimEnd())) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}
