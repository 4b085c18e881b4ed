import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BILI_AUC, install, MAIN_JOB, PBC, ROOT, run, scratchFolder } from "./project.js";

const LIBRARIES = readdirSync(join(ROOT, "packages"));
const PACKAGES = [...LIBRARIES, "cli"];
const WATCH_WORKERS = {
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL("report-workers.cjs", import.meta.url)))}`,
};

/** How each kind of module loads a package inside an async function. */
const LOADERS = { import: (name) => `await import("${name}")`, require: (name) => `require("${name}")` };

// Of 10 pairs of a case and a control, the case has the higher marker in 9.
const SMALL_INPUT =
  "{ time: [1, 2, 3, 4, 5, 6, 7], event: [1, 1, 0, 1, 0, 1, 0], marker: [9, 5, 6, 4, 3, 2, 1], horizon: 2.5 }";

const folder = scratchFolder();
const tarball = (name) =>
  join(
    folder.path,
    readdirSync(folder.path).find((file) => file.startsWith(`tdroc-${name}-`)),
  );
const runScript = (project, body, env?) => run(project, process.execPath, ["-e", `(async () => {${body}})()`], env);

beforeAll(() =>
  run(ROOT, "pnpm", ["--filter", "./packages/*", "--filter", "@tdroc/cli", "pack", "--pack-destination", folder.path]),
);
afterAll(folder.remove);

describe.concurrent("the tarballs", () => {
  test.each(PACKAGES)("%s passes publint", async (name) => {
    const bytes = new Uint8Array(readFileSync(tarball(name)));
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, strict: true, level: "warning" });
    expect(messages).toEqual([]);
  });

  test.each(PACKAGES)("%s has its README and licence, and no sources", async (name) => {
    const files = (await run(ROOT, "tar", ["-tf", tarball(name)])).stdout.trim().split("\n");
    const outsideDist = files.filter((file) => !file.startsWith("package/dist/") && file !== "package/CHANGELOG.md");
    expect(outsideDist.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
  });
});

test.each(LIBRARIES)("the types of %s are right under every kind of resolution", async (name) => {
  const { stdout } = await run(ROOT, join(ROOT, "node_modules/.bin/attw"), [
    tarball(name),
    "--no-definitely-typed",
    "--exclude-entrypoints",
    "analysis.schema.json",
  ]);
  expect(stdout).toContain("No problems found");
});

describe("the command, installed alone", () => {
  let project;
  const tdroc = (args, env?) => run(project, join(project, "node_modules/.bin/tdroc"), [...MAIN_JOB, ...args], env);
  beforeAll(async () => void (project = await install(folder.path, [tarball("cli")])));

  test("brings no other package, and has the notices of those it bundles", () => {
    expect(installedIn(project)).toEqual(["@tdroc/cli"]);
    expect(noticesOf(project, "cli")).toContain("commander");
  });

  test("runs the main job", async () => {
    expect(JSON.parse((await tdroc(["--marker", "bili"])).stdout).rows[0].estimate).toBeCloseTo(BILI_AUC, 6);
  });

  test("gives the same digits on two threads as on one", async () => {
    const job = ["--model", "cox:age+log(bili)", "--ci", "perturb", "--replicates", "30000", "--threads"];
    const [one, two] = [await tdroc([...job, "1"]), await tdroc([...job, "2"], WATCH_WORKERS)];
    expect(two.stderr).toContain("results from a worker");
    expect(JSON.parse(two.stdout).rows).toEqual(JSON.parse(one.stdout).rows);
  });
});

describe("@tdroc/roc, with only what it needs", () => {
  let project;
  beforeAll(async () => void (project = await install(folder.path, ["roc", "survival", "core"].map(tarball))));

  test("brings no command-line or plotting code, and has the notices of what is bundled", () => {
    expect(installedIn(project)).toEqual([
      "@tdroc/core",
      "@tdroc/roc",
      "@tdroc/survival",
      "fastest-levenshtein",
      "pure-rand",
    ]);
    expect(noticesOf(project, "core")).toMatch(/@stdlib\/math-base-special-erfc[^]*Apache License/);
  });

  test.each(Object.keys(LOADERS))("works by %s", async (loader) => {
    const body = `console.log((${LOADERS[loader]("@tdroc/roc")}).rocCurve(${SMALL_INPUT}).auc)`;
    expect(Number((await runScript(project, body)).stdout)).toBeCloseTo(0.9, 12);
  });

  test("bundles rocCurve for a browser in under 30 kB gzipped", async () => {
    const input = join(project, "page.js");
    writeFileSync(input, `import { rocCurve } from "@tdroc/roc"; globalThis.rocCurve = rocCurve;`);
    await build({
      root: project,
      configFile: false,
      logLevel: "error",
      build: { rolldownOptions: { input, output: { entryFileNames: "bundle.mjs" } } },
    });
    expect(gzipSync(readFileSync(join(project, "dist/bundle.mjs"))).length).toBeLessThan(30_000);
    const { stdout } = await runScript(
      project,
      `await import("./dist/bundle.mjs"); console.log(rocCurve(${SMALL_INPUT}).auc)`,
    );
    expect(Number(stdout)).toBeCloseTo(0.9, 12);
  });
});

describe.each(Object.keys(LOADERS))("all the libraries, by %s", (loader) => {
  const load = LOADERS[loader];

  test("each loads", async () => {
    const sizes = LIBRARIES.map((name) => `Object.keys(${load(`@tdroc/${name}`)}).length`);
    expect(Number((await runScript(await allLibraries(), `console.log(Math.min(${sizes}))`)).stdout)).toBeGreaterThan(
      0,
    );
  });

  test("readTable reads Parquet, whose reader has no CommonJS build", async () => {
    const file = JSON.stringify(join(ROOT, "packages/io/test/fixtures/zstd.parquet"));
    const body = `console.log((await (${load("@tdroc/io")}).readTable(fs.readFileSync(${file}))).rowCount)`;
    const asInOlderNode = process.features.require_module ? { NODE_OPTIONS: "--no-experimental-require-module" } : {};
    expect(Number((await runScript(await allLibraries(), body, asInOlderNode)).stdout)).toBeGreaterThan(0);
  });

  test("a plot becomes a PNG and a PDF, and its rows a workbook", async () => {
    const body = `
      const [{ plot, rowsXlsx }, { plotPdf, plotPng }] = [${load("@tdroc/report")}, ${load("@tdroc/report/node")}];
      const result = (${load("@tdroc/evaluate")}).survival({ t: [1, 2, 3], e: [1, 1, 0] }, { time: "t", event: "e" });
      const svg = await plot(result, { title: "Жβ" });
      for (const file of [await plotPng(svg), await plotPdf(svg), await rowsXlsx(result.rows)]) console.log(file[1]);`;
    const { stdout } = await runScript(await allLibraries(), body);
    expect(String.fromCharCode(...stdout.trim().split("\n"))).toBe("PPK");
  });

  test("evaluate runs on threads", async () => {
    const body = `
      const { evaluate } = ${load("@tdroc/evaluate")};
      const { workerThreads } = ${load("@tdroc/evaluate/node")};
      const { readTable } = ${load("@tdroc/io")};
      const table = await readTable(fs.readFileSync(${JSON.stringify(PBC)}));
      const plan = { time: "time", event: "death", scores: [{ model: "cox:age+log(bili)" }], at: [1826], ci: "perturb", replicates: 30000 };
      console.log(JSON.stringify((await evaluate(table, plan, { threads: workerThreads(2) })).rows[0]));`;
    const { stdout, stderr } = await runScript(await allLibraries(), body, WATCH_WORKERS);
    expect(stderr).toContain("results from a worker");
    expect(JSON.parse(stdout)).toMatchObject({ measure: "auc", ci: "perturb", se: expect.any(Number) });
  });
});

let wholeInstall;
function allLibraries() {
  return (wholeInstall ??= install(folder.path, LIBRARIES.map(tarball)));
}

function installedIn(project) {
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  return Object.keys(packages)
    .filter(Boolean)
    .map((path) => path.replace("node_modules/", ""))
    .sort();
}

function noticesOf(project, name) {
  return readFileSync(join(project, `node_modules/@tdroc/${name}/dist/third-party-notices.txt`), "utf8");
}
