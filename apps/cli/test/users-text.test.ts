import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { PBC, test } from "./cli.js";

const ODD = "a\x1b[31m\u202eb";

describe.concurrent("users' text", () => {
  for (const line of [
    "design allocate --marker bili --at 1826 --strata sex --size 150",
    "evaluate --marker bili --at 1826 --by sex",
    "fit --model cox:sex",
    "survival --by sex",
    "describe",
  ]) {
    test(`${line} spells out escapes and overrides`, async ({ run, folder }) => {
      const path = join(folder, "pbc.csv");
      writeFileSync(path, readFileSync(path, "utf8").replace(/,"?m"?,/g, `,z${ODD},`));
      const { stdout, stderr } = await run(`${line} ${PBC}`);
      expect(stdout).toContain("a\\u001b[31m\\u202eb");
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    });
  }

  test("a reversed marker needs no apostrophe in CSV", async ({ output }) => {
    const csv = await output(`evaluate ${PBC} --marker=-albumin --marker bili --at 1826 --format csv`);
    expect(csv).toMatch(/^auc,albumin \(reversed\),,.*^auc,bili,albumin \(reversed\),/ms);
  });
});
