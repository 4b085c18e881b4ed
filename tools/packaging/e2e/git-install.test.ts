import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { BILI_AUC, MAIN_JOB, ROOT, run, scratchFolder } from "./project.js";

test("installing the last commit from a git URL gives a working tdroc", { timeout: 900_000 }, async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const globally = ["install", "--global", "--install-links", "--prefix", folder.path, "--no-audit", "--no-fund"];
  await run(folder.path, "npm", [...globally, `git+${pathToFileURL(ROOT)}`]);
  const { stdout } = await run(folder.path, join(folder.path, "bin/tdroc"), [...MAIN_JOB, "--marker", "bili"]);
  expect(JSON.parse(stdout).rows[0].estimate).toBeCloseTo(BILI_AUC, 6);
});
