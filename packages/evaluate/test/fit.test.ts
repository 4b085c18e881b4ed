import { expectClose, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { evaluate, fit, predict } from "../src/index.js";

const pbc = readData("pbc.csv");
const base = { time: "time", event: "death", scores: [{ model: "cox:age+sex+rcs(bili,3)" }], at: [1826] };
const risks = ({ rows }) => rows.filter(({ measure }) => measure === "risk");

test("a saved model predicts and validates exactly as the fitted one", async () => {
  const fitted = await fit(pbc, base);
  const saved = fitted.save();
  const estimates = (rows) => rows.map(({ estimate }) => estimate);
  expect(estimates(risks(await predict(pbc, { saved, at: [1826] })))).toEqual(estimates(risks(fitted)));
  const accuracy = async (plan) =>
    estimates((await evaluate(pbc, { ...base, measures: ["auc", "brier"], ci: "none", cv: "none", ...plan })).rows);
  expectClose(await accuracy({ scores: [{ saved }] }), await accuracy({}), 1e-14);
});

test("risks keep the numbers of their rows when others lack a value", async () => {
  const fitted = await fit(pbc, { ...base, scores: [{ model: "cox:chol" }] });
  const predicted = risks(await predict(pbc, { saved: fitted.save(), at: [1826] }));
  expect(predicted.map(({ estimate }) => estimate === null)).toEqual(pbc.chol.map((value) => value === null));
  expect(risks(fitted).map(({ row, estimate }) => [row, estimate])).toEqual(
    predicted.filter(({ reason }) => !reason).map(({ row, estimate }) => [row, estimate]),
  );
});

test.each([
  ["cox", {}, "model"],
  ["cox", { weights: "albumin" }, "influence"],
  ["po", {}, "model"],
  ["po", { weights: "albumin", replicates: 20 }, "perturb"],
  ["logistic", { replicates: 20 }, "perturb"],
])("the standard errors of %s with %j come from %s", async (kind, plan, ci) => {
  const { rows } = await fit(pbc, { ...base, scores: [{ model: `${kind}:age` }], ...plan });
  expect(rows[0]).toMatchObject({ measure: "coef", ci });
  expect(risks({ rows })[0].se > 0).toBe(ci === "perturb");
});

test("a model without a closed form refuses --ci influence", async () => {
  await expect(fit(pbc, { ...base, scores: [{ model: "po:age" }], ci: "influence" })).rejects.toMatchObject({
    code: "usage",
  });
});

test("nested models are tested by twice the gain in log likelihood", async () => {
  const { rows } = await fit(pbc, {
    ...base,
    at: undefined,
    scores: [{ model: "cox:age" }, { model: "cox:age+sex+bili" }],
  });
  const [small, large] = rows.filter(({ measure }) => measure === "loglik");
  expect(rows.at(-1).degrees).toBe(2);
  expectClose(rows.at(-1).estimate, 2 * (large.estimate - small.estimate));
});
