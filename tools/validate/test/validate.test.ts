import { expect, test } from "vitest";
import { observe } from "../src/observe.js";
import { SCENARIOS } from "../src/scenarios/index.js";
import { sectionOf } from "../src/table.js";
import { validate } from "../src/validate.js";

// With so few cases an estimate may lie on an edge, where its standard error is 0 and only its interval says how sure it is.
const FEW_CASES = ["6-cases", "10-cases"];

test.each(FEW_CASES)("in a cohort of %s, most intervals hold the true value", async (name) => {
  const judged = (await observe(name, 0)).filter(({ covers }) => covers !== undefined);
  expect(judged.filter(({ covers }) => covers).length / judged.length).toBeGreaterThan(0.75);
});

test.each(Object.keys(SCENARIOS).filter((name) => !FEW_CASES.includes(name)))(
  "a cohort of %s gives estimates near the true values",
  async (name) => {
    const observations = await observe(name, 0);
    expect(observations.length).toBeGreaterThan(0);
    for (const { value, se, covers } of observations) {
      expect(value ?? covers).toBeDefined();
      if (value) expect(Math.abs(value.estimate - value.truth)).toBeLessThan(se === undefined ? 0.3 : 6 * se);
    }
  },
);

test("a short run prints a table, and the same one each time", async () => {
  const section = async () =>
    sectionOf("competing", (await validate(["competing"], 3, observe).next()).value.summaries);
  const first = await section();
  expect(first).toMatch(
    /^### competing\n\n.* 3 runs, so coverage is ±12\.6\.\n\n\| analysis \| measure \|.* coverage \|\n/,
  );
  expect(await section()).toBe(first);
});

test("an unknown scenario and too few runs are refused", async () => {
  await expect(validate(["competing", "nope"], 3, observe).next()).rejects.toThrow('not "nope"');
  await expect(validate([], 1, observe).next()).rejects.toThrow("`runs` must be");
});
