import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dataPath } from "@tdroc/testing";
import { expect, test } from "vitest";
import { expectRefused, succeeded, tdroc } from "../cli.js";

const folder = new URL("./cases/", import.meta.url);
const cases = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));

test.concurrent.for(cases.map((one) => [one.id, one]))(
  "%s",
  { timeout: 180_000 },
  async ([, { args, before = [], expect: values, refuse, says }], { onTestFinished }) => {
    const scratch = mkdtempSync(join(tmpdir(), "tdroc-case-"));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const runLine = (words) =>
      tdroc([...words.map((word) => word.replace("{tmp}", scratch)), "--format", "json"], { cwd: dataPath("..") });
    for (const words of before) succeeded(await runLine(words));
    const run = await runLine(args);
    if (refuse) return expectRefused(run, [1, 2], new RegExp(refuse, "i"));
    const { rows } = JSON.parse(succeeded(run));
    if (says) expect(run.stderr).toMatch(new RegExp(says, "i"));
    expect(values).not.toHaveLength(0);
    for (const value of values) expectValue(rows, value);
  },
);

function expectValue(rows, { where, field = "estimate", value, tol, min, max }) {
  // A case that names no reference or group means the row that has none.
  const keys = Object.entries({ reference: undefined, group: undefined, ...where });
  const found = rows.filter((row) => keys.every(([key, wanted]) => row[key] === wanted));
  const label = `${field} of ${JSON.stringify(where)}`;
  expect(found, label).toHaveLength(1);
  const got = found[0][field];
  if (value === null && field !== "estimate") return expect(got ?? null, label).toBeNull();
  if (value === null) return expect(found[0], label).toMatchObject({ [field]: null, reason: expect.any(String) });
  expect(got, label).toBeTypeOf("number");
  if (min !== undefined) return expect(got >= min && got <= max, `${label} is ${got}, not ${min} to ${max}`).toBe(true);
  expect(Math.abs(got - value), `${label} is ${got}, not ${value}`).toBeLessThanOrEqual(tol);
}
