import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTable } from "@tdroc/io";
import { expect } from "vitest";
import { expectRefused, PBC, test } from "./cli.js";

test("the ending of a file chooses its format, and a workbook has the numbers of the JSON", async ({
  output,
  json,
  folder,
}) => {
  const fit = `fit ${PBC} --model cox:age+sex`;
  const [{ rows }] = await Promise.all([
    json(`${fit} --plot forest.PDF --label sex=m=Мужчины`),
    output(`${fit} --plot forest.png --plot-size 4x3in --title Forest --out fit.xlsx`),
  ]);
  const read = (name) => readFileSync(join(folder, name));
  expect(read("forest.PDF").toString("latin1", 0, 5)).toBe("%PDF-");
  expect(read("forest.png").readUInt32BE(16)).toBe(1200);
  const { columns } = await readTable(read("fit.xlsx"), { name: "fit.xlsx" });
  expect([...columns.estimate]).toEqual(rows.map(({ estimate }) => estimate));
});

test("the analysis file at the end of a report makes the same report", async ({ output, folder }) => {
  const choices = "--unit days --marker=-albumin --at 5y --ci none --split median --label=-albumin=Albumin --title T";
  await output(`report ${join(folder, "pbc.csv")} --time time --event death ${choices} --out first.html`);
  const first = readFileSync(join(folder, "first.html"), "utf8");
  const [command, analysis] = Array.from(first.matchAll(/<pre>(.*?)<\/pre>/gs), ([, text]) =>
    text.replaceAll("&quot;", '"'),
  );
  writeFileSync(join(folder, "analysis.yaml"), analysis);
  await output(command.replace("tdroc ", ""));
  expect(readFileSync(join(folder, "report.html"), "utf8")).toBe(first);
});

test("a plot's options are checked before the work", async ({ run }) => {
  const [idle, size] = await Promise.all(
    ["--title T", "--plot a.svg --plot-size 85"].map((more) => run(`survival ${PBC} ${more}`)),
  );
  expectRefused(idle, 2, "needs --plot");
  expectRefused(size, 2, "--plot-size is a width");
});
