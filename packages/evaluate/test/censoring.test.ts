import { accuracy } from "@tdroc/roc";
import { expectClose, readData, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { evaluate } from "../src/index.js";

const dependent = readData("def-dependent.csv");
const OUTCOME = { time: "time", event: "event", at: [1] };
const codes = ({ warnings }) => [...new Set(warnings.map(({ code }) => code))].sort();

test("each score has its own censoring, whatever stands beside it, and the warning names it", async () => {
  const scores = [{ marker: "y" }, { marker: "noise" }];
  const { rows, warnings } = await evaluate(dependent, { ...OUTCOME, scores, measures: ["auc", "prevalence"] });
  // A direct evaluation of the definition, in R.
  expectClose(
    [rows[0].estimate, rows[1].estimate, rows[3].estimate],
    [0.757165966781, 0.503492418752, 0.156951859818],
    1e-7,
  );
  expect(warnings.filter(({ code }) => code === "censoring-by-score")).toEqual([
    { code: "censoring-by-score", message: expect.stringMatching(/^y: .*marginal/) },
  ]);
});

test.each([
  ["auc", 1],
  ["auc", -1],
  ["c-uno@until=end", 1],
  ["pauc@fpr=0.2", 1],
  ["tpr@cutoff=99", 1],
])("one call gives the numbers and warnings of evaluate for %s of %i × the marker", async (measure, sign) => {
  const [{ time, event }, marker] = [dependent, dependent.y.map((y) => sign * y)];
  const result = await evaluate(
    { time, event, marker },
    { ...OUTCOME, scores: [{ marker: "marker" }], measures: [measure] },
  );
  const alone = accuracy({ time, event, marker, horizon: 1, measure });
  for (const field of ["estimate", "se", "lower", "upper"]) expectClose(alone[field], result.rows[0][field]);
  expect(codes(alone)).toEqual(codes(result));
});

test.each([
  [{ censoring: "x+z", measures: ["auc", "c-uno"] }],
  [{ calibration: "cox", censoring: "marginal", measures: ["calibration-slope"] }],
  [{ calibration: "cox", censoring: "marginal", measures: ["calibration-slope"], event: "status", cause: 1 }],
])("under %j the standard error matches finite differences through the fit", async (options) => {
  const data = simulate(50, { seed: 2 });
  const plan = { ...OUTCOME, weights: "weight", scores: [{ risk: "risk" }], ...options };
  const moved = async (row, factor) => {
    const weight = data.weight.map((w, i) => (i === row ? w * factor : w));
    return (await evaluate({ ...data, weight }, { ...plan, ci: "none" })).rows.map(({ estimate }) => estimate);
  };
  const pairs = [];
  for (const row of data.weight.keys()) pairs.push([await moved(row, 1.001), await moved(row, 0.999)]);
  (await evaluate(data, plan)).rows.forEach(({ se, ci }, k) => {
    expect(ci).toBe("influence");
    expectClose(se, Math.hypot(...pairs.map(([up, down]) => (up[k] - down[k]) / 0.002)), 1e-4);
  });
});

test("a concordance over all follow-up stands once beside the AUCs, with its own time", async () => {
  const plan = { ...OUTCOME, scores: [{ marker: "y" }] };
  const { rows } = await evaluate(dependent, { ...plan, at: [0.5, 1], measures: ["auc", "c-harrell@until=end"] });
  const [whole] = (await evaluate(dependent, { ...plan, at: undefined, measures: ["c-harrell"] })).rows;
  expect(rows.map(({ time }) => time)).toEqual([0.5, 1, whole.time]);
  expectClose([rows[2].estimate, rows[2].se], [whole.estimate, whole.se]);
});

test("the tenths of a calibration curve average to the overall risks, and tied risks stay together", async () => {
  const { time, event, risk } = simulate(200);
  const data = {
    time: time.map((x, i) => (event[i] ? x : 9)),
    event,
    risk,
    coarse: risk.map((r) => (r > 0.3 ? 0.5 : 0.2)),
  };
  const plan = {
    ...OUTCOME,
    scores: [{ risk: "risk" }, { risk: "coarse" }],
    curves: ["calibration"],
    measures: ["oe"],
  };
  const { rows } = await evaluate(data, plan);
  const of = (score, name) => rows.filter((row) => row.score === score && row.measure === name);
  const total = (name, field) => of("risk", name).reduce((sum, row) => sum + row[field], 0);
  expectClose(total("observed-group", "estimate") / total("observed-group", "risk"), rows[0].estimate);
  expect(total("risk-share", "estimate")).toBeGreaterThan(0.95);
  expectClose(
    of("coarse", "observed-group").map((row) => row.risk),
    [0.2, 0.5],
  );
});
