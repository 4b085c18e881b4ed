import { readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { describe, describeAnalysis, evaluate, screen, survival } from "../src/index.js";

const [pbc, visits, stack] = ["pbc.csv", "rep-pbc-visits.csv", "rep-imputed.csv"].map((name) => readData(name));
const DEATH = { time: "time", event: "death", unit: "days" };
const VISITS = { time: "time", event: "event", id: "id", visit: "visit", unit: "days", at: ["2y"] };
const messages = ({ warnings }) => warnings.map(({ message }) => message);

test("one warning names every score and horizon whose censoring weights follow the score", async () => {
  const scores = [{ marker: "bili" }, { marker: "-albumin" }, { marker: "age" }];
  const result = await evaluate(pbc, { ...DEATH, scores, at: ["1y", "5y"] });
  expect(messages(result)).toEqual([
    expect.stringContaining("depends on bili (at 5 years) and -albumin (at 5 years), so"),
  ]);
  expect(describeAnalysis(result).find(({ topic }) => topic === "Method").brief).toMatch(
    /where censoring depends on it/,
  );
});

test("warnings at a landmark keep their unit, and two scores of one order raise none", async () => {
  const alone = await evaluate(visits, { ...VISITS, landmark: ["1y"], scores: [{ marker: "y" }] });
  expect(messages(alone)).toEqual([expect.stringMatching(/^Landmark 1 year: y: Before 2 years,/)]);
  const scores = [{ marker: "y" }, { model: "cox:log(y)" }];
  expect(messages(await evaluate(visits, { ...VISITS, landmark: ["1y"], scores, censoring: "marginal" }))).toEqual([]);
});

test("an early horizon raises a doubt about its unit only if it was given without one", async () => {
  const codes = async (at) =>
    (await evaluate(pbc, { ...DEATH, scores: [{ marker: "bili" }], at })).warnings.map(({ code }) => code);
  expect([await codes([60]), await codes(["60d"])]).toEqual([["no-interval", "early-horizon"], ["no-interval"]]);
});

test("those censored at the horizon are counted as the controls that they are", async () => {
  const data = { time: [1, 2, 3, 5, 5, 5, 5], event: [1, 0, 1, 1, 0, 0, 0], y: [7, 1, 5, 6, 2, 4, 3] };
  const { counts } = await evaluate(data, { time: "time", event: "event", scores: [{ marker: "y" }], at: [2, 5] });
  expect(counts.horizons).toMatchObject([
    { cases: 1, controls: 6, censored: 0 },
    { cases: 3, controls: 3, censored: 1 },
  ]);
});

test("a decision curve's line of treating all adds no warning of its own", async () => {
  const result = await evaluate(pbc, {
    ...DEATH,
    scores: [{ marker: "bili" }],
    at: ["5y"],
    curves: ["decision"],
    ci: "none",
  });
  expect(messages(result)).toEqual([expect.stringMatching(/^bili: Before 5 years/)]);
});

test("those who enter at time 0 are at risk at the start", () => {
  const data = { entry: [0, 0, 2], time: [3, 4, 5], event: [1, 0, 1] };
  const { rows } = survival(data, { time: "time", event: "event", entry: "entry" });
  expect(rows[0]).toMatchObject({ time: 0, atRisk: 2 });
});

test("a refusal of repeated ids offers only options that the command takes", async () => {
  const plan = { time: "time", event: "event" };
  const offered = async (run) => {
    const { remedies } = await (async () => run())().catch((error) => error);
    return remedies.map(({ option }) => option).filter((key) => ["cluster", "imputation", "visit"].includes(key));
  };
  expect(await offered(() => evaluate(stack, { ...plan, scores: [{ marker: "y" }], at: [1826] }))).toHaveLength(3);
  expect(await offered(() => survival(stack, plan))).toEqual(["cluster"]);
  expect(await offered(() => screen(stack, { ...plan, markers: ["y"], at: [1826] }))).toEqual(["cluster"]);
  expect(await offered(() => describe(stack, plan))).toEqual([]);
});

test("the centres' summary of a distance has no interval, since chance inflates each of them", async () => {
  const plan = { time: "time", event: "event", at: [2], leaveOut: "centre", measures: ["ici", "oe"] };
  const { rows } = await evaluate(readData("rep-centres.csv"), { ...plan, scores: [{ model: "cox:y+x" }] });
  const [ici, oe] = rows.filter(({ group }) => group === undefined);
  expect(ici).toMatchObject({ measure: "ici", estimate: expect.any(Number), reason: expect.stringMatching(/Chance/) });
  expect([ici.lower, typeof oe.lower]).toEqual([undefined, "number"]);
});
