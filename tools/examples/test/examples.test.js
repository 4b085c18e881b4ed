import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { dataPath } from "@tdroc/testing";
import { test } from "vitest";
import { findPages, linesOf, ROOT } from "./pages.js";

const CLI = join(ROOT, "apps/cli/dist/tdroc.js");
const DATA = ["pbc.csv", "mayo.csv"];
const LINKS = { node_modules: "tools/examples/node_modules", examples: "examples", tools: "tools" };

const pages = findPages().filter(({ examples }) => examples.length > 0);

test.concurrent.for(pages.map(({ path, examples }) => [path, examples]))(
  "the examples of %s run, and print what it shows",
  { timeout: 300_000 },
  async ([path, examples], { expect, onTestFinished }) => {
    const folder = scratchFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const example of examples) {
      const place = `${path}:${example.line}`;
      const output = await run(example, folder).catch((error) => expect.fail(`${place} failed. ${error.message}`));
      const printed = new Set(linesOf(output));
      const missing = example.shown.filter((line) => !printed.has(line));
      expect.soft(missing, `${place} shows lines that are not in its output:\n${output}\n`).toEqual([]);
    }
  },
);

/** A folder with the example data and the built packages, where paths from the repository's root work too. */
function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tdroc-examples-"));
  for (const name of DATA) copyFileSync(dataPath(name), join(folder, name));
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(join(ROOT, target), join(folder, name), "junction");
  return folder;
}

/** All that an example prints, on either stream. */
async function run({ script, commands }, cwd) {
  if (script) writeFileSync(join(cwd, "example.mjs"), script);
  let output = "";
  for (const words of script ? [["example.mjs"]] : commands.map((command) => [CLI, ...command])) {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, words, { cwd, env, maxBuffer: Infinity });
    output += stderr + stdout;
  }
  return output;
}
