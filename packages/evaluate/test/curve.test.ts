import { rocCurve } from "@tdroc/roc";
import { expectClose, readData, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { curve, CURVE_KINDS, evaluate } from "../src/internal.js";

const data = simulate(400);
const base = { time: "time", event: "event", at: [1], scores: [{ risk: "risk" }] };
// A ROC curve comes with its area, and a calibration curve with its groups and the spread of its risks.
const pointsOf = ({ rows }) =>
  rows.filter(({ curve, measure }) => curve && !/^(observed-group|risk-share)$/.test(measure));
const rowsOf = async (kind, plan) => pointsOf(await curve(kind, data, { ...base, ...plan }));
const measured = async (measure) =>
  (await evaluate(data, { ...base, measures: [measure], ci: "none" })).rows[0].estimate;

test("the ROC curve has every corner, each inside its interval", async () => {
  const rows = await rowsOf("roc", { replicates: 30 });
  const { tpr, fpr } = rocCurve({ time: data.time, event: data.event, risk: data.risk, horizon: 1 });
  expectClose(
    rows.map((row) => row.tpr),
    tpr,
  );
  expectClose(
    rows.map((row) => row.fpr),
    fpr,
  );
  expect(
    rows.every(({ lower, estimate, upper }) => lower >= 0 && lower <= estimate && estimate <= upper && upper <= 1),
  ).toBe(true);
});

test("a point of a curve is the measure of that name", async () => {
  const at = async (kind, field, x, plan) =>
    (await rowsOf(kind, { ci: "none", ...plan })).filter((row) => row[field] === x).map(({ estimate }) => estimate);
  const prevalence = await measured("prevalence");
  expectClose(await at("decision", "risk", 0.25), [
    await measured("nb@risk=0.25"),
    prevalence - (1 - prevalence) / 3,
    0,
  ]);
  expectClose(await at("ppv", "quantile", 0.8), [await measured("ppv@quantile=0.8")]);
  expectClose(await at("roc", "cutoff", 0.3, { cutoffs: [0.3] }), [await measured("tpr@cutoff=0.3")]);
  expectClose(await at("predictiveness", "quantile", 0.25), [data.risk.toSorted((a, b) => a - b)[99]]);
});

test("at given cutoffs, the ROC curve has the interval of the rate at each cutoff", async () => {
  const [row] = await rowsOf("roc", { cutoffs: [0.3] });
  const [tpr, fpr] = (await evaluate(data, { ...base, measures: ["tpr@cutoff=0.3", "fpr@cutoff=0.3"] })).rows;
  expectClose([row.se, row.lower, row.fpr], [tpr.se, tpr.lower, fpr.estimate]);
});

test("true risks lie on the diagonal of the calibration curve, which spans even rare ones", async () => {
  const large = simulate(20_000);
  const risk = large.risk.map((r) => 1 - (1 - r) ** 0.02);
  const rows = pointsOf(await curve("calibration", { ...large, risk }, { ...base, at: [0.02], ci: "none" }));
  expect(rows.length).toBeGreaterThan(30);
  expectClose(
    rows.map(({ estimate }) => estimate),
    rows.map((row) => row.risk),
    0.02,
  );
});

test.each(["calibration", "predictiveness"])("the %s band has no wedge where risks come close to 1", async (kind) => {
  const plan = { time: "time", event: "death", at: [3652], scores: [{ model: "cox:log(bili)+albumin+age" }] };
  const lower = pointsOf(await curve(kind, readData("pbc.csv"), plan)).map((row) => row.lower);
  expect(lower.at(-1)).toBeGreaterThan(0.5);
  expect(lower).toEqual(lower.toSorted((a, b) => a - b));
});

test("the AUC curve finds its own horizons", async () => {
  const rows = await rowsOf("auc", { at: undefined, scores: [{ marker: "marker" }] });
  expect(rows.length).toBeGreaterThan(10);
  expect(rows.every(({ se }) => se > 0)).toBe(true);
});

test.each(CURVE_KINDS)("the %s curve of a fitted model is cross-validated, with intervals", async (kind) => {
  const rows = await rowsOf(kind, { scores: [{ model: "cox:x+z" }], replicates: 20, cvRepeats: 2 });
  const own = rows.filter(({ score, apparent }) => score && apparent !== undefined);
  const isTooHigh = ({ risk, reason }) => risk > 0.5 && /5 or more false positives/.test(reason);
  expect(own.filter((row) => !(row.se >= 0) && !isTooHigh(row))).toEqual([]);
  expect(own.some(({ estimate, apparent }) => estimate !== apparent)).toBe(true);
});
