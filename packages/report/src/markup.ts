/** HTML or SVG that is safe to insert as it stands. Any plain string, by contrast, is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const ILLEGAL_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A template that escapes every value in it, so that users' text stays text. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, k) => source + sourceOf(values[k - 1]) + part));
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return legalText(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** Text without the control characters that would make an XML file unreadable. */
export function legalText(text: string): string {
  return text.replace(ILLEGAL_IN_XML, "\ufffd");
}
