import { sum } from "d3-array";
import { markup, type Content } from "../markup.js";
import { MUTED } from "./style.js";

/** Part of a drawing, whose top is at 0. */
export interface Block {
  readonly content: Content;
  readonly height: number;
}

const LINE_HEIGHT = 15;

const VOICES = {
  plain: { size: 12, attributes: markup`` },
  centred: { size: 12, attributes: markup` text-anchor="middle"` },
  heading: { size: 13, attributes: markup` font-weight="bold"`, below: 4 },
  note: { size: 11, attributes: markup` font-size="11" fill="${MUTED}"` },
};

/** Blocks one under another. Empty ones take no room. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  let top = 0;
  const content = blocks
    .filter(({ height }) => height > 0)
    .map((block) => {
      const placed = top > 0 ? markup`<g transform="translate(0 ${top})">${block.content}</g>\n` : block.content;
      top += block.height + gap;
      return placed;
    });
  return { content, height: Math.max(0, top - gap) };
}

/** Text, wrapped so that none of it is cut off. A newline forces a break. */
export function textBlock(text: string, x: number, width: number, voice: keyof typeof VOICES = "plain"): Block {
  const { size, attributes, below = 0 } = { below: 0, ...VOICES[voice] };
  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, width / size));
  return {
    content: lines.map((line, k) => markup`<text x="${x}" y="${k * LINE_HEIGHT + 11}"${attributes}>${line}</text>`),
    height: lines.length > 0 ? lines.length * LINE_HEIGHT + below : 0,
  };
}

/** Breaks after spaces and the plus signs of formulas, and anywhere in a word too long for a line. */
function wrap(text: string, ems: number): string[] {
  const pieces = text.split(/(?<=[ +])/).flatMap((word) => (emsOf(word) > ems ? [...word] : [word]));
  const lines = [""];
  for (const piece of pieces) {
    if (emsOf((lines.at(-1) + piece).trimEnd()) > ems) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** A generous guess at the width of text, since the reader's fonts are unknown. */
function emsOf(text: string): number {
  return sum(text, (character) => {
    if (/[ijlft.,:;'|!() ]/.test(character)) return 0.33;
    if (/[a-ln-vx-z\d_]/.test(character)) return 0.58;
    return /[MWmw@%]|[^ -~−]/u.test(character) ? 1.05 : 0.75;
  });
}
