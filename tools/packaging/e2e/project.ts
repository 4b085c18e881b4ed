import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const PBC = join(ROOT, "tools/testing/data/pbc.csv");

/** The main job on the command line. */
export const MAIN_JOB = [
  "evaluate",
  PBC,
  ..."--time time --event death --at 1826 --censoring marginal --format json".split(" "),
];

/** The AUC of bilirubin in that job, from riskRegression. */
export const BILI_AUC = 0.875764078;

// A user has neither pnpm's search path, which reaches the checkout, nor its name, which skips the `prepare` build.
const env = { ...process.env, NODE_PATH: undefined, npm_config_user_agent: undefined };

/** Runs a program in a folder and returns what it printed. A failure carries all its output. */
export async function run(cwd: string, program: string, args: string[], moreEnv = {}) {
  try {
    return await promisify(execFile)(program, args, { cwd, env: { ...env, ...moreEnv } });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** An empty folder outside the checkout. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "tdroc-packaging-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Installs packages with npm in a new project inside `parent`, and returns its folder. */
export async function install(parent: string, packages: string[]) {
  const project = mkdtempSync(join(parent, "project-"));
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  await run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...packages]);
  return project;
}
