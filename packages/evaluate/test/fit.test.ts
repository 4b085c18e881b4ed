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
  expectClose(estimates(risks(await predict(pbc, { saved, at: [1826] }))), estimates(risks(fitted)), 1e-14);
  const accuracy = async (plan) =>
    estimates((await evaluate(pbc, { ...base, measures: ["auc", "brier"], ci: "none", cv: "none", ...plan })).rows);
  expectClose(await accuracy({ scores: [{ saved }] }), await accuracy({}), 1e-14);
});

test("risks keep the numbers of their rows when others lack a value", async () => {
  const fitted = await fit(pbc, { ...base, scores: [{ model: "cox:chol" }] });
  const predicted = risks(await predict(pbc, { saved: fitted.save({ exact: true }), at: [1826] }));
  expect(predicted.map(({ estimate }) => estimate === null)).toEqual(pbc.chol.map((value) => value === null));
  expect(risks(fitted).map(({ row, estimate }) => [row, estimate])).toEqual(
    predicted.filter(({ reason }) => !reason).map(({ row, estimate }) => [row, estimate]),
  );
});

test.each([
  ["cox", {}, "model", "influence"],
  ["cox", { weights: "albumin" }, "influence", "influence"],
  ["finegray", {}, "influence", "influence"],
  ["po", {}, "model", "influence"],
  ["po", { weights: "albumin" }, "influence", "influence"],
  ["logistic", {}, "influence", "influence"],
  ["aft", { replicates: 20 }, "perturb", "perturb"],
])(
  "the standard errors of %s with %j come from %s, and those of its risks from %s",
  async (kind, plan, ci, ofRisks) => {
    const { rows } = await fit(pbc, { ...base, scores: [{ model: `${kind}:age` }], ...plan });
    expect(rows[0]).toMatchObject({ measure: "coef", ci });
    expect(risks({ rows })[0]).toMatchObject({ ci: ofRisks });
  },
);

test("a model without a closed form refuses --ci influence", async () => {
  await expect(fit(pbc, { ...base, scores: [{ model: "aft:age" }], ci: "influence" })).rejects.toMatchObject({
    code: "usage",
  });
});

test("no risk is given past the follow-up, whether fitted or saved", async () => {
  const fitted = await fit(pbc, { ...base, at: [1826, 5000] });
  const predicted = await predict(pbc, { saved: fitted.save(), at: [1826, 5000] });
  for (const result of [fitted, predicted]) {
    expect(risks(result).filter(({ time }) => time === 1826)).toHaveLength(312);
    expect(risks(result).at(-1)).toMatchObject({
      time: 5000,
      estimate: null,
      reason: expect.stringMatching(/follow-up/),
    });
  }
});

test("a saved model whose score is its risk still ranks over a longer follow-up", async () => {
  const competing = { ...base, event: "status", cause: 2, at: undefined };
  const saved = (await fit(pbc, { ...competing, censorAt: 3000 })).save();
  const { rows } = await evaluate(pbc, { ...competing, scores: [{ saved }], measures: ["c-harrell"] });
  expect(rows[0].estimate).toBeGreaterThan(0.75);
  expect((await predict(pbc, { saved, at: [4000] })).rows.every(({ estimate }) => estimate === null)).toBe(true);
});

test("a saved model converts horizons from another unit", async () => {
  const saved = (await fit(pbc, { ...base, unit: "days", at: ["5y"] })).save();
  const [own, inYears] = await Promise.all(
    [{ at: ["5y"] }, { at: [5], unit: "years" }].map((plan) => predict(pbc, { saved, ...plan })),
  );
  expect([risks(own)[0].time, risks(inYears)[0].time]).toEqual([1826.25, 5]);
  expect(risks(inYears)[0].estimate).toBe(risks(own)[0].estimate);
});

test("a model recalibrated to its own data has the slope 1, and needs --update", async () => {
  const scores = [{ saved: (await fit(pbc, base)).save() }];
  const { rows } = await fit(pbc, { ...base, scores, update: "slope" });
  expect(rows[0].term).toBe("slope");
  expectClose(rows[0].estimate, 1, 1e-7);
  await expect(fit(pbc, { ...base, scores })).rejects.toThrow(/recalibrate/);
  await expect(fit(pbc, { ...base, update: "slope" })).rejects.toMatchObject({ code: "usage" });
});

test("each category's baseline level is named, and each term has a test of proportional hazards", async () => {
  const { rows, settings } = await fit(pbc, { ...base, scores: [{ model: "cox:factor(stage,4)+sex" }], phTest: true });
  expect(settings.scores[0].baselines).toEqual({ stage: "4", sex: "f" });
  const tests = rows.filter(({ measure }) => measure === "ph-test").map(({ term, degrees }) => `${term} ${degrees}`);
  expect(tests).toEqual(["factor(stage) 3", "sex 1", "all 4"]);
});

test("models with different strata are not nested", async () => {
  const { rows } = await fit(pbc, { ...base, scores: [{ model: "cox:age" }, { model: "cox:age+bili+strata(sex)" }] });
  expect(rows.map(({ measure }) => measure)).not.toContain("added-terms");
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
