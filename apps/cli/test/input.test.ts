import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { expectRefused, PBC, succeeded, test } from "./cli.js";

const STDIN = "- --time time --event event --at 3 --ci none --format csv";

/** A small cohort, with some of its rows replaced. */
function cohort(changes = {}, header = "time,event,x,z") {
  const rows = Array.from({ length: 12 }, (_, k) => changes[k] ?? `${k + 1},${(k + 1) % 2},${(k * 5) % 7}.5,1`);
  return { input: [header, ...rows].join("\n") };
}

test("a status that marks only the events is refused", async ({ run }) => {
  const input = "time,event\n1,1\n2,\n3,1\n4,\n";
  expectRefused(await run(`survival ${STDIN}`, { input }), 1, /"event" is empty in 2 rows.*censored/s);
});

test("a stray value is refused even in a row that is left out", async ({ run }) => {
  expectRefused(
    await run(`evaluate ${STDIN} --marker x --marker z`, cohort({ 3: "4,0,<0.1," })),
    1,
    /"<0.1" at line 5/,
  );
});

test("the statuses that count as competing events are listed", async ({ run }) => {
  const input = "time,event\n1,Dead\n2,moved\n3,\n4,Alive\n";
  const ran = await run(`survival ${STDIN} --cause dead --censored alive`, { input });
  succeeded(ran);
  expect(ran.stderr).toContain('competing events: "moved" (1 row).');
});

test("a name with a minus or an @ can be given as its refusal says", async ({ run, output }) => {
  const signed = cohort({}, "time,event,-x,z");
  expectRefused(await run(`evaluate ${STDIN} --marker=-x`, signed), 1, '" -x"');
  const plain = await output(`evaluate ${STDIN} --marker x`, cohort());
  expect(await output(`evaluate ${STDIN} --marker ' -x'`, signed)).toContain(plain.split(",").at(-1));

  const timed = { input: "time,event,risk@3\n1,1,0.9\n2,0,0.5\n4,0,0.1\n" };
  expectRefused(await run(`evaluate ${STDIN} --risk risk@3`, timed), 1, '"risk@3@HORIZON"');
  expect(await output(`evaluate ${STDIN} --risk risk@3@3`, timed)).toMatch(/,1\n$/);
});

test("the reader's warnings are on the report's page", async ({ output, folder }) => {
  const input = `Export of May\n${readFileSync(join(folder, "pbc.csv"), "utf8")}`;
  await output("report - --time time --event death --marker bili --at 1826 --ci none --out page.html", { input });
  expect(readFileSync(join(folder, "page.html"), "utf8")).toContain("The header is at line 2");
});

test("predict's CSV has the numbers of its JSON, across batches", async ({ run, output, json }) => {
  await output(`fit ${PBC} --model cox:age+chol --save model.json`);
  const line = "predict pbc.csv --load model.json --at 10:2000:10";
  const [ran, { rows }] = await Promise.all([run(`${line} --format csv`), json(line)]);
  const [, ...lines] = succeeded(ran).trimEnd().split("\n");
  const cells = lines.flatMap((text) => text.split(",").slice(-202, -1));
  expect(cells.join()).toBe(rows.map(({ estimate }) => estimate).join());
  expect(ran.stderr).toMatch(/28 of 312 rows.*chol \(28\)/);
});
