import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { version } from "../package.json";
import { COMMANDS } from "../src/commands/index.js";
import { test, wordsOf } from "./cli.js";

describe.concurrent("help", () => {
  test("no arguments list the commands", async ({ output }) => {
    const help = await output("");
    for (const { name } of COMMANDS) expect(help).toContain(`\n  ${name.split(" ")[0]} `);
  });

  test("--help names every option, and --help-all explains each", async ({ output }) => {
    const [short, full] = await Promise.all([output("evaluate --help"), output("evaluate --help-all")]);
    const flags = full.match(/(?<=^ {2})--[a-z-]+/gm);
    expect(flags).toContain("--cv-repeats");
    for (const flag of flags) expect(short).toContain(flag);
    expect(short.split("\n").length).toBeLessThan(70);
  });

  test("--version is the package's", async ({ output }) => {
    expect(await output("--version")).toBe(`${version}\n`);
  });

  for (const { name } of COMMANDS) {
    test(`the examples of ${name} run`, async ({ output }) => {
      const examples = (await output(`${name} --help`)).match(/(?<=^ {2}tdroc ).*/gm);
      expect(examples).not.toBeNull();
      for (const example of examples) await output(example);
    });
  }

  test("the commands of the README run", async ({ output }) => {
    const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
    const lines = readme.match(/(?<=^tdroc )[^#\n]*/gm);
    expect(lines).not.toBeNull();
    for (const line of lines) await output(wordsOf(line));
  });

  test("the demo prints commands that give its numbers", async ({ output }) => {
    const demo = await output("demo");
    const [save, evaluate, curve] = demo.match(/(?<=^ {2}tdroc ).*/gm);
    await output(save);
    const areas = (await output(evaluate)).match(/^auc .*/gm);
    expect(areas).toHaveLength(9);
    for (const line of areas) expect(demo).toContain(line);
    expect(await output(curve)).toContain("ROC curve");
    expect(demo).toContain("Therneau and Grambsch");
  });
});
