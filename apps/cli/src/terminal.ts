import { respell } from "@tdroc/evaluate/internal";
import { printable, wrap } from "./text/words.js";

const CLEAR_LINE = "\r\x1b[K";

/** Writes a message to standard error. A terminal gets it wrapped, and a log gets each of its lines whole. */
export function tell(kind: "Error" | "Warning" | "Note", message: unknown): void {
  const lines = `${kind}: ${respell(message, "flag")}`.split("\n");
  const text = process.stderr.isTTY
    ? CLEAR_LINE + lines.map((line) => wrap(line)).join("\n")
    : lines.map(printable).join("\n");
  process.stderr.write(`${text}\n`);
}
