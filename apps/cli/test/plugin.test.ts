import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect } from "vitest";
import { PBC, test } from "./cli.js";

const WEIBULL = `--plugin '${fileURLToPath(new URL("../../../examples/weibull/weibull.mjs", import.meta.url))}'`;

/** A measure that is slow enough to be given threads, and that says which threads load it. */
const SLOW_MEASURE = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (!isMainThread) writeSync(2, "loaded in a worker");
  export default {
    name: "slow",
    compute({ roc }) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return Math.max(...roc.map((point) => point.tpr - point.fpr));
    },
  };`;

describe.concurrent("plug-ins", () => {
  test("a model and a measure give the same digits on one thread and on two", async ({ run, folder }) => {
    writeFileSync(join(folder, "slow #1.mjs"), SLOW_MEASURE);
    const line =
      `evaluate ${PBC} ${WEIBULL} --plugin 'slow #1.mjs' --model weibull:age+log(bili) --at 1826 ` +
      "--measure auc,brier,slow --cv none --replicates 150 --format json";
    const [one, two] = await Promise.all([run(`${line} --threads 1`), run(`${line} --threads 2`)]);
    expect(one.stderr).not.toContain("worker");
    expect(two.stderr).toContain("loaded in a worker");
    expect(JSON.parse(one.stdout).rows.map(({ se }) => se > 0)).toEqual([true, true, true]);
    expect(two.stdout).toBe(one.stdout);
  });

  test("a model of one's own is saved and loaded, with --plugin before or after the command", async ({ json }) => {
    const risksOf = ({ rows }) => rows.filter(({ measure }) => measure === "risk").map(({ estimate }) => estimate);
    const fitted = await json(
      `${WEIBULL} fit ${PBC} --model weibull:age+log(bili) --at 1826 --ci none --save model.json`,
    );
    expect(risksOf(fitted)).toHaveLength(312);
    expect(risksOf(await json(`predict pbc.csv --load model.json --at 1826 ${WEIBULL}`))).toEqual(risksOf(fitted));
  });
});
