import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "shell-quote";

/** The root of the repository. */
export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** The pages of `api` and `appendix` are generated. */
const NOT_WRITTEN = new Set(["node_modules", "dist", "api", "appendix"]);

/** Every Markdown page in a folder and below it, as `{ path, examples }`. */
export function findPages(folder = "") {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}${entry.name}`;
    if (entry.name.startsWith(".") || NOT_WRITTEN.has(entry.name)) return [];
    if (entry.isDirectory()) return findPages(`${path}/`);
    return path.endsWith(".md") ? { path, examples: examplesOf(readFileSync(join(ROOT, path), "utf8")) } : [];
  });
}

/**
 * The examples of a page, in order. Each has its `line`, a `script` or the `commands` of tdroc as lists of arguments,
 * and the lines that are `shown` as its output in a text block right after it.
 */
export function examplesOf(markdown) {
  const text = markdown.replaceAll("\r\n", "\n");
  const blocks = text.matchAll(/^ *```(js|sh)\b.*\n([^]*?)^ *```\n(?:\n *```text\n([^]*?)^ *```)?/gm);
  return Array.from(blocks, ({ 1: language, 2: code, 3: output = "", index }) => ({
    line: text.slice(0, index).split("\n").length,
    ...(language === "js" ? { script: code } : { commands: commandsOf(code) }),
    shown: linesOf(output).filter((line) => !line.includes("…")),
  })).filter(({ script, commands }) => script ?? commands.length > 0);
}

/** The lines of some output, whatever the widths of its columns. */
export function linesOf(output) {
  return output
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

function commandsOf(code) {
  const lines = code.replaceAll("\\\n", " ").split("\n");
  return lines.filter((line) => /^\s*tdroc\b/.test(line)).map(argumentsOf);
}

/** No shell runs the line, so it may hold nothing that a shell would treat specially. */
function argumentsOf(line) {
  const words = parse(line).filter((word) => word.comment === undefined);
  if (words.every((word) => typeof word === "string")) return words.slice(1);
  throw new Error(`Quote the special characters, and use --out instead of a pipe or a redirection: ${line}`);
}
