import {
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { expectRefused, PBC, succeeded, test } from "./cli.js";

const SURVIVAL = `survival ${PBC} --at 365`;
const ENDLESS = `evaluate ${PBC} --model po:age+bili --at 1826 --replicates 100000`;
/** A file whose survival table is far larger than a pipe's buffer. */
const MANY_TIMES = `t,e\n${Array.from({ length: 100_000 }, (_, k) => `${k + 1},1\n`).join("")}`;

const isWindows = process.platform === "win32";

describe.concurrent.skipIf(isWindows)("files", () => {
  test("no output goes over the data, under any name", async ({ run, folder }) => {
    const data = join(folder, "pbc.csv");
    const before = readFileSync(data, "utf8");
    symlinkSync(data, join(folder, "soft.csv"));
    linkSync(data, join(folder, "hard.csv"));
    symlinkSync(folder, join(folder, "here"));
    for (const output of ["--out pbc.csv", "--out soft.csv", "--out hard.csv", "--plot here/./pbc.csv"]) {
      expectRefused(await run(`${SURVIVAL} ${output}`), 2, /would overwrite the input "pbc.csv"/);
    }
    const stdin = openSync(data, "r");
    expectRefused(
      await run("survival - --time time --event death --out pbc.csv", { stdio: [stdin] }),
      2,
      /overwrite the input/,
    );
    closeSync(stdin);
    expect(readFileSync(data, "utf8")).toBe(before);
  });

  test("no output goes over a saved model or a plug-in", async ({ run, output, folder }) => {
    await output(`fit ${PBC} --model cox:age --save model.json`);
    writeFileSync(join(folder, "mine.mjs"), "export default [];");
    for (const line of [
      "predict pbc.csv --load model.json --at 365 --out model.json",
      `report ${PBC} --load model.json --at 365 --out model.json`,
      `fit ${PBC} --model cox:age --plugin mine.mjs --save mine.mjs`,
    ]) {
      expectRefused(await run(line), 2, /would overwrite the input/);
    }
  });

  test("two outputs cannot share a path", async ({ run, folder }) => {
    symlinkSync("new.json", join(folder, "link.json"));
    expectRefused(await run(`fit ${PBC} --model cox:age --out link.json --save ./new.json`), 2, /--save.*--out/);
  });

  test("an output that cannot be written is refused before the work", async ({ run }) => {
    expectRefused(await run(`${ENDLESS} --out absent/out.csv`), 1, /Cannot write "absent\/out.csv"/);
    expectRefused(await run(`${ENDLESS} --out .`), 1, /it is a folder/);
  });

  test("a failure leaves an earlier file as it was", async ({ run, folder }) => {
    writeFileSync(join(folder, "out.csv"), "earlier");
    expectRefused(await run(`${SURVIVAL} --by absent --out out.csv`), 1, /absent/);
    expect(readdirSync(folder).sort()).toEqual(["out.csv", "pbc.csv"]);
    expect(readFileSync(join(folder, "out.csv"), "utf8")).toBe("earlier");
  });

  test("a replaced file keeps its link and its permissions", async ({ output, folder }) => {
    const [link, target] = [join(folder, "link.csv"), join(folder, "target.csv")];
    writeFileSync(target, "earlier", { mode: 0o600 });
    symlinkSync(target, link);
    await output(`${SURVIVAL} --out link.csv`);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(target, "utf8")).toMatch(/^measure,/);
    expect(statSync(target).mode & 0o777).toBe(0o600);
  });

  test("devices are written as they stand", async ({ output }) => {
    expect(await output(`${SURVIVAL} --out /dev/stdout`)).toBe(await output(SURVIVAL));
    expect(await output(`${SURVIVAL} --out /dev/null`)).toBe("");
  });

  test("a closed pipe ends quietly", async ({ run }) => {
    const running = run("survival - --time t --event e --format csv", { input: MANY_TIMES });
    await once(running.child.stdout, "data");
    running.child.stdout.destroy();
    const ended = await running;
    succeeded(ended);
    expect(ended.stderr).toBe("");
  });

  test("Ctrl-C stops a computation that never pauses", async ({ run, folder }) => {
    const source = 'export default { name: "stuck", compute() { console.log("started"); for (;;); } };';
    writeFileSync(join(folder, "stuck.mjs"), source);
    const running = run(`evaluate ${PBC} --marker bili --at 365 --plugin stuck.mjs --measure stuck --out out.csv`);
    await once(running.child.stdout, "data");
    running.child.kill("SIGINT");
    expect((await running).signal).toBe("SIGINT");
    expect(readdirSync(folder).sort()).toEqual(["pbc.csv", "stuck.mjs"]);
  });

  test("Ctrl-C while a file is written leaves none", async ({ run, folder }) => {
    const running = run("survival - --time t --event e --out out.csv", { input: MANY_TIMES });
    const watcher = watch(folder, (_, name) => {
      if (!statSync(join(folder, name), { throwIfNoEntry: false })?.size) return;
      watcher.close();
      running.child.kill("SIGINT");
    });
    expect((await running).signal).toBe("SIGINT");
    expect(readdirSync(folder)).toEqual(["pbc.csv"]);
  });
});
