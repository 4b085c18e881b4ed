import { coxModel } from "@tdroc/models";
import { expectClose, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { defineMeasure, evaluate, fit } from "../src/index.js";

const data = simulate(20_000, { seed: 9 });
const outcome = { time: "time", event: "event", at: [1], censoring: "marginal" };

/** The AUC, without the derivatives that would give it a closed form. */
const opaqueAuc = defineMeasure({
  name: "area",
  range: [0, 1],
  compute: ({ roc }) =>
    roc.reduce((area, { fpr, tpr }, k) => (k ? area + ((fpr - roc[k - 1].fpr) * (tpr + roc[k - 1].tpr)) / 2 : 0), 0),
});

// From 200 degrees of freedom, a standard error is within 15% of its limit all but 3 times in 1,000.
test.each([
  { scores: [{ marker: "other" }, { marker: "x" }], by: "arm" },
  { scores: [{ marker: "other" }, { model: "cox:x+z" }], cv: 2, cvRepeats: 1 },
])("in a large cohort, subsamples find the standard errors of the closed form: %j", async (plan) => {
  const [closed, drawn] = await Promise.all(
    ["auc", opaqueAuc].map((measure) => evaluate(data, { ...outcome, ...plan, measures: [measure] })),
  );
  expect([closed.settings.intervals, drawn.settings.intervals]).toEqual([["influence"], ["subsample"]]);
  expectClose(
    drawn.rows.map(({ se }, k) => se / closed.rows[k].se),
    drawn.rows.map(() => 1),
    0.15,
  );
});

test("a model without a closed form is fitted to each subsample", async () => {
  const prepare = (subjects) => {
    const fitter = coxModel().prepare(subjects);
    return (weights) => ({ ...fitter(weights), variance: undefined, influence: undefined });
  };
  const plan = { time: "time", event: "event" };
  const closed = await fit(data, { ...plan, scores: [{ model: "cox:x+z" }] });
  const drawn = await fit(data, { ...plan, scores: [{ model: { name: "plain", prepare }, formula: "x+z" }] });
  expect(drawn.rows[0].ci).toBe("subsample");
  expectClose(
    [0, 1].map((j) => drawn.rows[j].se / closed.rows[j].se),
    [1, 1],
    0.15,
  );
});
