import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { BILI_AUC, install, MAIN_JOB, ROOT, run, scratchFolder } from "./project.js";

test("installing the last commit from a git URL gives a working tdroc", { timeout: 900_000 }, async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const project = await install(folder.path, [`git+${pathToFileURL(ROOT)}`]);
  const { stdout } = await run(project, join(project, "node_modules/.bin/tdroc"), [...MAIN_JOB, "--marker", "bili"]);
  expect(JSON.parse(stdout).rows[0].estimate).toBeCloseTo(BILI_AUC, 6);
});
