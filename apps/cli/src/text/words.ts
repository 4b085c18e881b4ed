export { counted, thousands } from "@tdroc/evaluate/internal";

/** The width that text for people keeps to where it can. */
export const WIDTH = 100;

/** Control characters, and the marks that reverse the direction of text or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Text that cannot command a terminal: each control character is spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Printable text, broken at spaces to fit the width. Lines after the first start with `indent`. */
export function wrap(text: string, indent = ""): string {
  const [first, ...words] = printable(text).split(" ");
  const lines = [first];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

/** Text with a capital and a full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
