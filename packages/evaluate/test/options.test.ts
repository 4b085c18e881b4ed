import { simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { applicablePlan, evaluate, flagWords, obstaclesOf, optionsOf, withFlag } from "../src/internal.js";

const data = simulate(100);
const plan = { time: "time", event: "event", at: [1], scores: [{ marker: "x" }], ci: "none" };

test("any score can carry a label", async () => {
  const scores = [
    { marker: "-x", label: "Low x" },
    { model: "cox:x", label: "Model" },
  ];
  const { rows } = await evaluate(data, { ...plan, scores });
  expect(rows).toMatchObject([{ score: "Low x" }, { score: "Model" }, { score: "Model", reference: "Low x" }]);
  expect(rows[0].estimate + rows[1].estimate).toBeCloseTo(1, 12);
});

test("row objects give what columns give", async () => {
  const rows = Array.from(data.time, (time, i) => ({ time, event: data.event[i], x: data.x[i] }));
  expect(await evaluate(rows, plan)).toEqual(await evaluate(data, plan));
});

test.each([
  [{ weight: "w" }, /Did you mean "weights"/],
  [{ weight: undefined }, /Did you mean "weights"/],
  [{ sheet: "1" }, /no option "sheet"/],
  [{ scores: [{ marker: "x", reversed: true }] }, /"marker" and "reversed"/],
  [{ caseFraction: 1 }, /no option "caseFraction"/],
  [{ level: "0.9" }, /`level` must be a number/],
])("%j is refused", async (changes, message) => {
  await expect(evaluate(data, { ...plan, ...changes })).rejects.toThrow(message);
});

test("the table says what applies, and a plan reduced to that runs", async () => {
  const wide = { ...plan, span: 0.1, cv: 3, ties: "breslow", level: 0.9, runs: 5 };
  expect(Object.keys(obstaclesOf("evaluate", wide))).toEqual(expect.arrayContaining(["span", "cv", "ties", "level"]));
  expect(applicablePlan("evaluate", wide)).toEqual(plan);
  const kernel = applicablePlan("evaluate", { ...wide, method: "nne", measures: ["brier"] });
  expect((await evaluate(data, kernel)).settings).toMatchObject({ span: 0.1, cv: { folds: 3 }, ties: "breslow" });
});

test("the words of a plan give the plan again", () => {
  const given = {
    scores: [{ marker: "x" }, { model: "cox:y1" }],
    censor: [0.5, 2],
    hr: [3, 1],
    sizes: { "case/0": 3 },
  };
  const words = flagWords(given);
  let read = {};
  for (let k = 0; k < words.length; k += 2) {
    const key = words[k].slice(2);
    read = withFlag(read, key, optionsOf("design simulate")[key], words[k + 1]);
  }
  expect(read).toEqual(given);
});
