import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect } from "vitest";
import { PBC, test } from "./cli.js";

const TWO_MARKERS = `evaluate ${PBC} --marker bili --marker chol --at 365,1826`;
const SAVE = `fit ${PBC} --model cox:age+log(bili) --save model.json`;

function recordsOf(csv) {
  const [header, ...rows] = csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((name, k) => [name, row[k]])));
}

describe.concurrent("formats", () => {
  test("the CSV holds the rows of the JSON, at full precision", async ({ output, json }) => {
    const result = await json(TWO_MARKERS);
    expect(Object.keys(result).sort()).toEqual(["counts", "n", "rows", "settings", "version", "warnings"]);
    const asText = (row) => Object.fromEntries(Object.entries(row).map(([field, value]) => [field, String(value)]));
    expect(recordsOf(await output(`${TWO_MARKERS} --format csv`))).toMatchObject(result.rows.map(asText));
  });

  test("a label that a spreadsheet would run is made harmless", async ({ output }) => {
    await output(`fit ${PBC} --model cox:age --save @age.json`);
    const [row] = recordsOf(await output(`evaluate ${PBC} --load @age.json --at 365 --format csv`));
    expect(row.score).toBe(`"'@age.json"`);
  });

  test("JSON of many pieces is whole", async ({ json }) => {
    const input = `t,e\n${Array.from({ length: 2500 }, (_, k) => `${k + 1},1\n`).join("")}`;
    const { rows } = await json("survival - --time t --event e", { input });
    expect(rows.filter((row) => row.measure === "survival" && row.time > 0)).toHaveLength(2500);
  });

  test("the ending of --out gives the format, unless --format does", async ({ output, folder }) => {
    const written = async (name, options = "") => {
      expect(await output(`${TWO_MARKERS} --out ${name} ${options}`)).toBe("");
      return readFileSync(join(folder, name), "utf8");
    };
    expect(await written("a.CSV")).toMatch(/^measure,score,/);
    expect(JSON.parse(await written("a.json")).n).toBe(284);
    expect(await written("b.csv", "--format table")).toMatch(/^Subjects/);
  });

  test("scores keep the order of the command line", async ({ output, json }) => {
    await output(SAVE);
    const { settings } = await json(
      `evaluate ${PBC} --model cox:age --marker bili --load model.json --marker age --at 1826 --ci none`,
    );
    expect(settings.scores.map(({ label }) => label)).toEqual(["cox:age", "bili", "model.json", "age"]);
  });

  test("CSV has no room for the rows left out, so a note gives them", async ({ run }) => {
    const { stderr } = await run(`${TWO_MARKERS} --format csv`);
    expect(stderr).toContain("Note: The results leave out 28 of 312 rows, for a missing value in chol (28).\n");
  });

  test("any command takes --threads and --cv none", async ({ output }) => {
    expect(await output(`survival ${PBC} --threads 2 --cv none`)).toBe(await output(`survival ${PBC}`));
  });

  test("lists may be repeated", async ({ json }) => {
    const line = `evaluate ${PBC} --marker bili`;
    expect(await json(`${line} --at 365 --at 730:1095:365 --measure auc --measure prevalence`)).toEqual(
      await json(`${line} --at 365,730,1095 --measure auc,prevalence`),
    );
  });

  test("the options of the reader reach it, on gzipped standard input", async ({ json }) => {
    const input = gzipSync(Buffer.from("durée|e\n1,500|1\n2,500|0\n", "latin1"));
    const { rows } = await json(
      "survival - --time durée --event e --at 2 --encoding latin1 --delimiter | --decimal ,",
      { input },
    );
    expect(rows.find((row) => row.measure === "survival").estimate).toBe(0.5);
  });

  test("warnings go to standard error, and into the JSON", async ({ run }) => {
    const { stdout, stderr } = await run("survival - --time t --event e --format json", {
      input: "My study\nt,e\n1,1\n2,0\n",
    });
    const { warnings } = JSON.parse(stdout);
    expect(warnings).not.toHaveLength(0);
    expect(stderr).toBe(warnings.map(({ message }) => `Warning: ${message}\n`).join(""));
  });

  test("predict keeps the user's cells beside the risks of the fitted model", async ({ output, json, folder }) => {
    const fitted = await json(`${SAVE} --at 1826`);
    writeFileSync(join(folder, "new.csv"), "id,score,age,bili\n007,=1+1,58.7652292950034,14.50\n008,b,60,\n");
    const [first, second] = recordsOf(await output("predict new.csv --load model.json --at 1826 --format csv"));
    expect(first).toMatchObject({ id: "007", bili: "14.50", score_2: expect.stringMatching(/\d/) });
    expect(first.score).toContain("'=1+1");
    expect(Number(first["risk_1826"])).toBe(
      fitted.rows.find((row) => row.measure === "risk" && row.row === 1).estimate,
    );
    expect(second).toMatchObject({ id: "008", risk_1826: "", reason: expect.stringContaining("missing") });
    expect(await output("predict new.csv --load model.json --at 1826")).toMatch(/^007 .* 0\.\d{3}$/m);
  });

  test("plots are SVG, and the report holds its command", async ({ output, folder }) => {
    await output(`curve roc ${PBC} --marker bili --at 1826 --plot roc.svg`);
    await output(`survival ${PBC} --at 365 --plot km.svg`);
    await output(`report ${PBC} --marker bili --at 1826 --replicates 50 --title Bilirubin --out report.html`);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    for (const name of ["roc.svg", "km.svg"]) expect(read(name)).toMatch(/<svg[^>]* xmlns=/);
    expect(read("report.html")).toMatch(/<title>Bilirubin[^]*tdroc report pbc\.csv/);
  });
});
