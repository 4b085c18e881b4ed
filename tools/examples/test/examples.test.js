import { rmSync } from "node:fs";
import { test } from "vitest";
import { findPages, linesOf } from "./pages.js";
import { run, scratchFolder } from "./run.js";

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
