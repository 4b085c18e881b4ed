import { simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { defineMeasure, describeAnalysis, evaluate, factsOf, methodsOf } from "../src/index.js";

const data = simulate(150);
const plan = { time: "time", event: "event", at: [1], scores: [{ marker: "x" }], ci: "none" };
const described = async (changes) => describeAnalysis(await evaluate(data, { ...plan, ...changes }));

test("a model is described as it was fitted", async () => {
  const scores = [{ model: "po:x" }];
  expect(methodsOf(await described({ scores })).text).toMatch(/maximum likelihood/);
  const { text } = methodsOf(await described({ scores, solver: "ee" }));
  expect(text).toMatch(/estimating equations \(Chen et al. 2002\)/);
  expect(text).not.toMatch(/maximum likelihood/);
});

test("Harrell's C has no censoring weights, cases or controls, and Uno's has the weights", async () => {
  const harrell = await described({ measures: ["c-harrell"] });
  expect(Object.keys(factsOf(harrell))).toEqual(["Subjects", "Pairs", "Scores", "Intervals"]);
  expect(methodsOf(harrell).text).not.toMatch(/censor|controls/);
  expect(factsOf(await described({ measures: ["c-uno"] })).Method).toEqual([expect.stringMatching(/uncensored/)]);
});

test("a measure of one's own describes itself, and each paper that is cited is listed once", async () => {
  const citation = { authors: ["Doe J", "Roe R"], year: 2001, title: "Halves", source: "Journal 1:2–3" };
  const about = { label: "half", sentence: "Always a half.", citations: [citation] };
  const half = defineMeasure({ name: "half", about, compute: () => 0.5 });
  const { text, references } = methodsOf(await described({ measures: [half, "brier", "ipa"] }));
  expect(text.match(/half \(Doe and Roe 2001\)|Doe and Roe/g)).toEqual(["half (Doe and Roe 2001)"]);
  expect(references).toContain("Doe J, Roe R (2001). Halves. Journal 1:2–3.");
  expect(references).toHaveLength(new Set(text.match(/[^(;]* (19|20)\d\d(?=[;)])/g).map((one) => one.trim())).size);
});

test("validation is claimed only where it was done", async () => {
  const scores = [{ model: "cox:x+z" }];
  expect(factsOf(await described({ scores, cvRepeats: 1 })).Validation[0]).toMatch(/^Cross-validated in 5 folds\./);
  expect(factsOf(await described({ scores, cv: "none" })).Validation).toEqual([expect.stringMatching(/^Not/)]);
  expect(factsOf(await described({})).Validation).toBeUndefined();
});
