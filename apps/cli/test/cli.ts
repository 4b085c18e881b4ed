import { spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataPath } from "@tdroc/testing";
import { expect, test as base } from "vitest";

/** The built command, which `pnpm build` makes. `TDROC_CLI` names another copy to test, such as an installed one. */
export const CLI = process.env.TDROC_CLI ?? fileURLToPath(new URL("../dist/tdroc.js", import.meta.url));

/** The file and the outcome of most tests. */
export const PBC = "pbc.csv --time time --event death";

/** Splits a command line at spaces, except within single quotes. */
export function wordsOf(line) {
  return (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^'|'$/g, ""));
}

/** Starts the command. The promise has the process as `child`. */
export function tdroc(command, { input = "", node = [], ...options } = {}) {
  const words = Array.isArray(command) ? command : wordsOf(command);
  const child = spawn(process.execPath, [...node, CLI, ...words], options);
  const said = { stdout: "", stderr: "" };
  for (const name of Object.keys(said)) child[name]?.setEncoding("utf8").on("data", (text) => (said[name] += text));
  child.stdin?.on("error", () => {}).end(input);
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ ...said, status, signal })));
  return Object.assign(ended, { child });
}

/** A test with a `folder` of its own that holds pbc.csv, and ways to `run` the command there. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "tdroc-"));
    copyFileSync(dataPath("pbc.csv"), join(folder, "pbc.csv"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  run: ({ folder }, use) => use((command, options) => tdroc(command, { cwd: folder, ...options })),
  output: ({ run }, use) => use(async (command, options) => succeeded(await run(command, options))),
  json: ({ output }, use) => use(async (line, options) => JSON.parse(await output(`${line} --format json`, options))),
});

/** The standard output of a run that must have gone well. */
export function succeeded({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Checks that a run was refused with a message, and with no result or stack trace. */
export function expectRefused({ status, stdout, stderr }, statuses, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+\)?$/m);
  expect([statuses].flat()).toContain(status);
  expect(stdout).toBe("");
}
