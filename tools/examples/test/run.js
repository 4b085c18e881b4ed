import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { dataPath } from "@tdroc/testing";
import { ROOT } from "./pages.js";

const CLI = join(ROOT, "apps/cli/dist/tdroc.js");
const DATA = ["pbc.csv", "mayo.csv"];
const LINKS = { node_modules: "tools/examples/node_modules", examples: "examples", tools: "tools" };

/** A folder with the example data and the built packages, where paths from the repository's root work too. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tdroc-examples-"));
  for (const name of DATA) copyFileSync(dataPath(name), join(folder, name));
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(join(ROOT, target), join(folder, name), "junction");
  return folder;
}

/** All that an example prints, on either stream. */
export async function run({ script, commands }, cwd) {
  if (script) writeFileSync(join(cwd, "example.mjs"), script);
  let output = "";
  for (const words of script ? [["example.mjs"]] : commands.map((command) => [CLI, ...command])) {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, words, { cwd, env, maxBuffer: Infinity });
    output += stderr + stdout;
  }
  return output;
}
