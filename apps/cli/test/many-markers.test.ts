import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath } from "@tdroc/testing";
import { expect } from "vitest";
import { expectRefused, test } from "./cli.js";

const MANY = "many.csv --time time --event event";

test("a file lists the markers or the terms, and no output replaces it", async ({ folder, run, json, output }) => {
  copyFileSync(dataPath("many.csv"), join(folder, "many.csv"));
  const list = '\uFEFFG1\r\n"G3"\r\n\r\nHflat\r\n';
  writeFileSync(join(folder, "genes.txt"), list);

  const lines = (await output(`screen ${MANY} --markers @genes.txt,G2? --at 1,2 --format csv`)).trim().split(/\r?\n/);
  expect(lines[0]).toMatch(/^marker,n,auc_1,auc_1_se,.*,auc_2_q,coef,.*,hazard_ratio_per_sd,reason$/);
  expect(lines.slice(1, 5).map((line) => line.split(",")[0])).toEqual(["G1", "G3", "Hflat", "G20"]);
  expect(lines).toHaveLength(14);

  const model = "lasso:columns(@genes.txt)";
  const { rows } = await json(`fit ${MANY} --model ${model} --lambda 0.05`);
  expect(rows.map(({ score, term }) => [score, term])).toEqual([
    [model, undefined],
    [model, "G1"],
    [model, "G3"],
  ]);

  expectRefused(await run(`screen ${MANY} --markers @genes.txt --at 2 --out genes.txt`), [1, 2], /genes\.txt/);
  expect(readFileSync(join(folder, "genes.txt"), "utf8")).toBe(list);
});
