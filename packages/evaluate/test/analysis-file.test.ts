import { readFileSync } from "node:fs";
import { readData } from "@tdroc/testing";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { analysisSchema, evaluate, formatAnalysis, parseAnalysis } from "../src/index.js";

const stored = readFileSync(new URL("fixtures/analysis-1.yaml", import.meta.url), "utf8");
const plan = {
  time: "time",
  event: "status",
  cause: 2,
  at: [365, 1826],
  scores: [{ marker: "-albumin" }, { model: "cox:age+log(bili)" }],
  measures: ["auc", "tpr@fpr=0.1"],
  ci: "none",
  cv: 3,
  cvRepeats: 2,
};

test("a stored file of version 1 gives the analysis that it was written for", async () => {
  const data = readData("pbc.csv");
  expect(await evaluate(data, await parseAnalysis(stored))).toEqual(await evaluate(data, plan));
});

test.each(["yaml", "json"])("what is written as %s is read back, odd names too", async (format) => {
  const odd = { ...plan, event: "no", by: "1e3", strata: ["a, b", "#c", "null"], sizes: { "case/x: 1": 3 } };
  expect(await parseAnalysis(await formatAnalysis(odd, format))).toEqual(odd);
});

test("values may be written as they are typed, in a file from Windows", async () => {
  const text = "\ufeffby: 2020\r\nat: 365:1095:365\r\nmeasures: auc,brier\r\nmarker: [a, b]\r\nentry:\r\n";
  const scores = [{ marker: "a" }, { marker: "b" }];
  expect(await parseAnalysis(text)).toEqual({ by: "2020", at: [365, 730, 1095], measures: ["auc", "brier"], scores });
});

test.each([
  ["version: 2", /version 2/],
  ["weight: w", /Did you mean "weights"/],
  ["cv-repeats: 3", /Did you mean "cvRepeats"/],
  ["ci: quick", /must be one of/],
  ["bands: yes", /true or false/],
  ["scores: [bili]", /"- marker: bili"/],
  ["scores: [{marker: a, risk: b}]", /A score has one of/],
  ["seed: 1\nseed: 2", /line 2/],
  ["time,event\n1,0", /an option on each line/],
  ["plan: other.yaml", /no option "plan"/],
])("%j is refused", async (text, message) => {
  await expect(parseAnalysis(text)).rejects.toThrow(message);
});

test("the schema allows a written file, and no misspelt key or unknown choice", async () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(analysisSchema());
  const file = JSON.parse(await formatAnalysis(plan, "json"));
  expect(isValid(file)).toBe(true);
  for (const wrong of [{ weight: "w" }, { ci: "quick" }, { scores: [{ makrer: "a" }] }]) {
    expect(isValid({ ...file, ...wrong })).toBe(false);
  }
});
