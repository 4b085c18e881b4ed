import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { expectRefused, PBC, test } from "./cli.js";

const BILI = "time: time\nevent: death\nmarker: bili\nat: 1826\n";

describe.concurrent("analysis files", () => {
  test("a saved analysis gives the same results, and flags override it", async ({ output, json, folder }) => {
    mkdirSync(join(folder, "plans"));
    await output(`fit ${PBC} --model cox:age --save model.json`);
    const first = await json(`evaluate ${PBC} --marker=-albumin --load model.json --at 1826 --save-plan plans/a.yaml`);
    expect(readFileSync(join(folder, "plans/a.yaml"), "utf8")).toContain("load: ../model.json");
    expect(await json("evaluate pbc.csv --plan plans/a.yaml")).toEqual(first);
    const { rows } = await json("evaluate pbc.csv --plan plans/a.yaml --at 365 --marker bili");
    expect(rows).toMatchObject([{ score: "bili", time: 365 }]);
  });

  for (const [text, line, message] of [
    ["plugins: [x.mjs]", "evaluate", /give each as --plugin/],
    ["out: ../x.csv", "evaluate", /only within its own folder/],
    ["runs: 5", "evaluate", /takes no "runs"/],
    ["", "fit", /takes no "marker"/],
    ["", "evaluate --save-plan pbc.csv", /would overwrite/],
    ["", "evaluate --save-plan b.yaml --span 0.1", /--span/],
  ]) {
    test(`${line} with "${text}" is refused`, async ({ run, folder }) => {
      writeFileSync(join(folder, "a.yaml"), BILI + text);
      expectRefused(await run(`${line} pbc.csv --plan a.yaml`), 2, message);
      expect(existsSync(join(folder, "b.yaml"))).toBe(false);
    });
  }
});
