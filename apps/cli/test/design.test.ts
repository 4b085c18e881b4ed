import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { expectRefused, PBC, succeeded, test } from "./cli.js";

const OUTCOME = "--time time --event death";
const SIMULATE = "design simulate --cohort 1000 --hr 3,1 --censor 0.5:2 --at 1 --design ncc --controls 1";
const linesOf = (text) => text.trim().split(/\r?\n/);

describe.concurrent("design", () => {
  test("a sample is the file, cell for cell, with further columns", async ({ output, folder }) => {
    const given = linesOf(readFileSync(join(folder, "pbc.csv"), "utf8"));
    const written = linesOf(await output(`design sample ${PBC} --design cch --size 60 --format csv`));
    expect(written[0]).toBe(`${given[0]},sampled,probability,subcohort`);
    expect(written.map((line) => line.split(",").slice(0, -3).join())).toEqual(given);
  });

  test("columns that the design does not use make the draw free of the rows' order", async ({ output }) => {
    const rows = Array.from({ length: 40 }, (_, k) => `P${k},${1 + (k % 3)},${+(k % 5 === 0)}`);
    const draw = async (lines) => {
      const input = ["id,time,death", ...lines].join("\n");
      return linesOf(
        await output(`design sample - ${OUTCOME} --design ncc --controls 1 --format csv`, { input }),
      ).sort();
    };
    expect(await draw([...rows].reverse())).toEqual(await draw(rows));
  });

  test("a second draw keeps the first, and names the options that analyse it", async ({ run, output, json }) => {
    await output(`design sample ${PBC} --design ncc --controls 1 --out first.csv`);
    const second = await run(`design sample first.csv ${OUTCOME} --design ncc --controls 2 --match sex --format csv`);
    const input = succeeded(second);
    expect(linesOf(input)[0]).toMatch(/,sampled,probability,set,sampled_2,probability_2,set_2$/);
    expect(second.stderr).toContain('the new one is "sampled_2"');
    const [, size, design] = /(\d+) of 312 .* analyse it with (.*)/.exec(second.stderr);
    expect((await json(`evaluate - ${OUTCOME} ${design} --marker bili --at 1826`, { input })).n).toBe(Number(size));
    const weighted = linesOf(await output(`design weights - ${OUTCOME} ${design} --format csv`, { input }));
    expect(weighted[0]).toMatch(/,set_2,probability_3,weight$/);
  });

  test("an allocation prints the options that draw it, whatever its labels", async ({ output, json, folder }) => {
    const input = readFileSync(join(folder, "pbc.csv"), "utf8").replaceAll(",f,", ',">=50, female",');
    const table = await output(`design allocate - ${OUTCOME} --marker bili --at 1826 --strata sex --size 150`, {
      input,
    });
    expect(table).toMatch(/proportional sampling would need \d+ subjects: \d+% more/);
    expect((await json(`design sample - ${OUTCOME} ${linesOf(table).at(-1)}`, { input })).n).toBe(150);
  });

  test("threads change no digit of a simulation", async ({ output }) => {
    const simulate = (threads) =>
      output(`${SIMULATE} --model cox:y1 --runs 60 --replicates 20 --format csv --threads ${threads}`);
    const [alone, shared] = await Promise.all([simulate(1), simulate(2)]);
    expect(shared).toBe(alone);
    expect(linesOf(alone)[0]).toBe("measure,score,group,time,term,estimate,se,bias,biasSe,sd,are,coverage,runs,ci");
  });

  test("a simulation's table counts its failed runs", async ({ run }) => {
    const result = await run(`${SIMULATE} --marker y1 --runs 20 --rate 0.001`);
    const [, failed] = /Warning: (\d+) of 20 runs failed/.exec(result.stderr);
    expect(succeeded(result)).toMatch(new RegExp(`^Failed +${failed} of the runs`, "m"));
  });

  test.for([
    [`design sample ${PBC} --design cch --sizes noncase`, /noncase\/0=90/],
    [`design sample ${PBC} --design cch --sizes case=5,case=6`, /twice/],
    [`design sample ${PBC} --design cch --size 5 --out pbc.csv`, /pbc\.csv/],
    [`design weights ${PBC} --design cch`, /--sampled/],
    [`${SIMULATE.replace("0.5:2", "2")} --marker y1`, /--censor/],
  ])("%s is wrong usage", async ([line, message], { run }) => expectRefused(await run(line), 2, message));
});
