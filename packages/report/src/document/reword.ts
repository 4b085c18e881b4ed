import type { ReportPart } from "./document.js";

/** The same parts, with each paragraph, item of a list and note of a table put through `reword`. */
export function reworded(parts: readonly ReportPart[], reword: (text: string) => string): ReportPart[] {
  return parts.map((part) => {
    if (part.kind === "table")
      return { ...part, notes: part.notes.map((note) => ({ ...note, text: reword(note.text) })) };
    if ("items" in part) return { ...part, items: part.items.map(reword) };
    return part.kind === "figure" ? part : { ...part, text: reword(part.text) };
  });
}
