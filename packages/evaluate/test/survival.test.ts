import { expectClose, expectRefusal, pickRows, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { fit, survival } from "../src/index.js";

const pbc = readData("val-pbc.csv");
const yearly = { ...pbc, time: pbc.time.map((days) => Math.ceil(days / 365)) };
const outcome = { time: "time", event: "event" };
const competing = { time: "time", event: "status", cause: 1 };
const rowsOf = (result, measure) => result.rows.filter((row) => row.measure === measure);
const estimates = (result, measure) => rowsOf(result, measure).map(({ estimate }) => estimate);

describe("groups", () => {
  // From survival's survdiff and coxph, and cmprsk's cuminc.
  test.each([
    ["the log-rank test", pbc, outcome, 52.64441267667],
    ["the log-rank test with ties", yearly, outcome, 51.75864463038],
    [
      "the score test under delayed entry",
      { ...pbc, start: pbc.time.map((t) => t / 3) },
      { ...outcome, entry: "start" },
      23.66784322824,
    ],
    ["the robust score test under weights", yearly, { ...outcome, weights: "x" }, 40.6889371375],
    ["Gray's test", pbc, competing, 45.47372592981],
    ["Gray's test with ties", yearly, competing, 46.524221032968],
    ["Gray's test of the rarer cause", yearly, { ...competing, cause: 2 }, 1.554526910955],
  ])("are compared by %s", (_, data, plan, statistic) => {
    const [row] = rowsOf(survival(data, { ...plan, by: "grade", at: [5] }), "log-rank");
    const weights = plan.weights && data.x.filter((_, k) => data.event[k]);
    const sumOf = (power) => weights.reduce((total, weight) => total + weight ** power, 0);
    const degrees = weights && sumOf(1) ** 2 / sumOf(2) - 1;
    const logP = degrees ? (-degrees / 2) * Math.log1p(statistic / degrees) : -statistic / 2;
    expectClose([row.estimate, row.degrees, Math.log(row.p)], [statistic, 2, logP], 1e-7);
  });

  test("have the medians of survfit and the hazard ratios of coxph", () => {
    const result = survival(pbc, { ...outcome, by: "grade" });
    expect(rowsOf(result, "median").map(({ estimate, lower, upper }) => [estimate, lower, upper])).toEqual([
      [null, 3839.015, undefined],
      [3428.0883, 2847.2569, undefined],
      [1682.0508, 1083.4289, 2598.399],
    ]);
    expectClose(
      rowsOf(result, "hazard-ratio").flatMap(({ estimate, lower, upper }) => [estimate, lower, upper]),
      [2.12165582603, 1.208279259797, 3.725482671019, 5.289559610727, 3.087489734395, 9.062197215989],
      1e-7,
    );
  });

  test("of clustered subjects have the robust test and ratio of coxph", () => {
    const result = survival(readData("rep-eyes.csv"), { ...outcome, by: "x", cluster: "id", at: [24] });
    const [{ estimate, se }] = rowsOf(result, "hazard-ratio");
    expectClose(
      [estimate, se / estimate, ...estimates(result, "log-rank")],
      [0.4599500375, 0.1474608275, 26.3334187823],
      1e-7,
    );
  });

  test("without events have no ratio, and those never at risk no degree of freedom", () => {
    const data = { time: [2, 4, 6, 3, 5, 7, 8, 9, 1], event: [1, 1, 0, 1, 1, 0, 0, 0, 0], arm: [..."aaabbbccd"] };
    const result = survival(data, { ...outcome, by: "arm" });
    const alone = survival(pickRows(data, [0, 1, 2, 3, 4, 5]), { ...outcome, by: "arm" });
    expect(estimates(result, "hazard-ratio")).toEqual([
      expect.closeTo(estimates(alone, "hazard-ratio")[0]),
      null,
      null,
    ]);
    expect(rowsOf(result, "log-rank")[0].degrees).toBe(2);
  });

  test("under a design have the weighted estimates, and the design's variance", async () => {
    const data = readData("file-cch.csv");
    const plan = { ...outcome, design: "cch", cohortSize: 1500 };
    const result = survival(data, { ...plan, scores: [{ marker: "y" }], split: [0], at: [2] });
    const high = data.y.map((y) => +(y > 0));
    const [coefficient] = (await fit({ ...data, high }, { ...plan, scores: [{ model: "cox:high" }] })).rows;
    const [ratio] = rowsOf(result, "hazard-ratio");
    expectClose([ratio.estimate, ratio.lower], [coefficient.estimate, coefficient.lower].map(Math.exp), 1e-7);
    const w = data.event.map((event) => (event ? 1 : (1500 - 101) / 187));
    const weighted = survival({ ...data, w, high }, { ...outcome, weights: "w", by: "high", at: [2] });
    expectClose(estimates(result, "survival"), estimates(weighted, "survival"));
    expect(result.counts.cohort).toBe(1500);
  });
});

describe("a split", () => {
  const data = simulate(200, { ties: true });
  const split = (columns, marker, cutoffs, more = {}) =>
    survival(columns, { ...outcome, scores: [{ marker }], split: cutoffs, at: [1], ...more });

  test("gives cutoffs that make the same groups again, in any order of the rows", () => {
    const first = split(data, "x", "quartiles");
    expect(first.groups.map(({ size }) => size)).toEqual([50, 50, 50, 50]);
    expect(String(first.cutoffs).length).toBeLessThan(30);
    expectClose(estimates(split(shuffleRows(data), "x", first.cutoffs), "survival"), estimates(first, "survival"));
  });

  test("keeps a reversed marker's units, with ties on the side of lower risk", () => {
    const { groups, cutoffs } = split(data, "-marker", [0.5]);
    expect(cutoffs).toEqual([0.5]);
    expect(groups[1]).toMatchObject({
      group: "high",
      label: "marker < 0.5",
      size: data.marker.filter((y) => y < 0.5).length,
    });
  });

  test("counts a weight as repeated rows", () => {
    const [weighted, repeated] = [
      split(data, "x", "tertiles", { weights: "count" }),
      split(repeatRows(data, data.count), "x", "tertiles"),
    ];
    expect(weighted.cutoffs).toEqual(repeated.cutoffs);
    expectClose(estimates(weighted, "survival"), estimates(repeated, "survival"));
  });

  test("divides a saved model by its risk at the last horizon", async () => {
    const fitted = await fit(data, { ...outcome, scores: [{ model: "cox:x" }], at: [1] });
    const { groups } = survival(data, { ...outcome, scores: [{ saved: fitted.save() }], split: [0.3], at: [1] });
    expect(groups[1]).toMatchObject({
      label: "risk by 1 > 0.3",
      size: estimates(fitted, "risk").filter((risk) => risk > 0.3).length,
    });
  });

  test.each([
    [{ by: "x" }, /--marker x --split median/],
    [{ split: "median" }, /needs a score/],
    [{ scores: [{ marker: "x" }], split: [9] }, /Nobody has x > 9/],
    [{ scores: [{ marker: "x" }, { marker: "z" }] }, /one score at a time/],
    [{ scores: [{ model: "cox:x" }] }, /same data/],
  ])("refuses %j", (plan, pattern) => {
    expectRefusal(() => survival(data, { ...outcome, ...plan }), pattern);
  });
});

test("under a design, a large study's band is interpolated close to the exact one", () => {
  const plan = { ...outcome, design: "cch", cohortSize: 40_000, at: [0.1, 0.5, 1, 2, 3] };
  const result = survival(simulate(8000), plan);
  const [{ points }] = result.curves();
  const ratios = rowsOf(result, "survival").map(({ time, lower, upper }) => {
    const point = points.findLast((own) => own.time <= time);
    return (point.upper - point.lower) / (upper - lower);
  });
  expectClose(ratios, [1, 1, 1, 1, 1], 0.03);
});

test("the curves to draw are whole, and hold no subject's time", () => {
  const result = survival(pbc, { ...outcome, by: "grade", at: [1000] });
  const curves = result.curves();
  const times = curves.flatMap(({ points, censored }) => [...points, ...censored].map(({ time }) => time));
  expect(times.filter((time) => time % 20 !== 0)).toEqual([]);
  expect(curves.map(({ atRisk }) => atRisk(1000))).toEqual(rowsOf(result, "survival").map(({ atRisk }) => atRisk));
  expect(curves.map(({ points }) => points.findLast(({ time }) => time <= 1000).estimate)).toEqual(
    estimates(result, "survival"),
  );
  expect(curves[0].censored.length).toBeGreaterThan(30);
});
