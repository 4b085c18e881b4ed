import { expectClose, readData } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";

const pbc = readData("val-pbc.csv");
const data = { ...pbc, minusX: pbc.x.map((x) => -x), s: pbc.p.map((p) => 1 - p) };
const base = { time: "time", event: "event", at: [1826], censoring: "marginal" };
const run = (plan) => evaluate(data, { ...base, ...plan });
const estimates = ({ rows }) => rows.map(({ estimate }) => estimate);

describe("the cutoffs of a reversed marker are in its column's units", () => {
  const both = (plan) =>
    Promise.all([
      run({ scores: [{ marker: "-x" }], ...plan(1) }),
      run({ scores: [{ marker: "minusX" }], ...plan(-1) }),
    ]);

  test("in measures", async () => {
    const [reversed, negated] = await both((sign) => ({
      measures: [`tpr@cutoff=${sign * 3.5}`, "youden-cutoff"],
      ci: "none",
    }));
    expect(estimates(reversed)).toEqual([estimates(negated)[0], -estimates(negated)[1]]);
    expect(reversed.warnings).toEqual([]);
  });

  test.each([undefined, [3, 3.5]])("on the ROC curve at the cutoffs %j", async (cutoffs) => {
    const results = await both((sign) => ({ curves: ["roc"], cutoffs: cutoffs?.map((cutoff) => sign * cutoff) }));
    const [reversed, negated] = results.map(({ rows }) => rows.filter(({ cutoff }) => cutoff !== undefined));
    expect(reversed.length).toBeGreaterThan(1);
    expect(reversed.map(({ cutoff, tpr, se }) => [cutoff, tpr, se])).toEqual(
      negated.map(({ cutoff, tpr, se }) => [-cutoff, tpr, se]),
    );
  });
});

test("survival probabilities are one minus risks, and either the wrong way round names the other", async () => {
  const measures = ["auc", "brier"];
  const [risk, survival, wrongRisk, wrongSurvival] = await Promise.all(
    [{ risk: "p" }, { survival: "s" }, { risk: "s" }, { survival: "p" }].map((score) =>
      run({ scores: [score], measures }),
    ),
  );
  expectClose(estimates(survival), estimates(risk));
  expect(wrongRisk.warnings.find(({ code }) => code === "reversed-marker").message).toMatch(
    /free of the event.*survival/,
  );
  expect(wrongSurvival.warnings.find(({ code }) => code === "reversed-marker").message).toMatch(/of the event.*risk/);
});

test("a marker may have a column for each horizon, in any unit", async () => {
  const each = await run({ scores: [{ marker: "y@1y,x@1826" }], unit: "days", at: [365.25, 1826] });
  const alone = [await run({ scores: [{ marker: "y" }], at: [365.25] }), await run({ scores: [{ marker: "x" }] })];
  expect(estimates(each)).toEqual(alone.flatMap(estimates));
  await expect(run({ scores: [{ marker: "y@365" }] })).rejects.toThrow(/no column for the horizon 1826/);
});

test("an infinite marker is ranked like any other value", async () => {
  const withTop = (top) =>
    evaluate({ ...data, y: data.y.with(0, top) }, { ...base, scores: [{ marker: "y" }], measures: ["auc", "brier"] });
  expect(estimates(await withTop(Infinity))).toEqual(estimates(await withTop(1e3)));
});

test.each([
  [{ model: "cox:y+x" }, {}],
  [{ model: "logistic:y+x" }, {}],
  [{ model: "po:y+x" }, { by: "half" }],
  [{ marker: "y" }, { markerFit: "linear", by: "half" }],
])(
  "the standard error of a fitted risk's Brier score, for %j with %j, is that of finite differences",
  async (score, plan) => {
    const size = 60;
    const few = Object.fromEntries(Object.entries(pbc).map(([name, column]) => [name, column.slice(0, size)]));
    const ones = Array(size).fill(1);
    const brier = async (w, ci) => {
      const table = { ...few, w, half: ones.map((_, i) => i % 2) };
      const options = {
        ...base,
        ...plan,
        scores: [score],
        measures: ["brier"],
        weights: "w",
        ci,
        ...(score.model && { cv: "none" }),
      };
      return (await evaluate(table, options)).rows[0];
    };
    const { estimate, se, ci } = await brier(ones, "auto");
    let squares = 0;
    for (let i = 0; i < size; i++)
      squares += (((await brier(ones.with(i, 1 + 1e-5), "none")).estimate - estimate) / 1e-5) ** 2;
    expect(ci).toBe("influence");
    expectClose(se, Math.sqrt(squares), 1e-5);
  },
);
