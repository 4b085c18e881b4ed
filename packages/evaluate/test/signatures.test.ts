import { coxModel, topModel } from "@tdroc/models";
import { expectClose, readData } from "@tdroc/testing";
import { expect, it } from "vitest";
import { evaluate, fit, predict } from "../src/index.js";

const many = readData("many.csv");
const outcome = { time: "time", event: "event" };
const terms = ({ rows }) => rows.flatMap(({ term }) => term ?? []);

it("lists a lasso's penalty and its coefficients without intervals, and predicts from their columns alone", async () => {
  const plan = { ...outcome, scores: [{ model: "lasso:columns(*)" }], keep: "age", lambda: 0.1, at: [2] };
  const result = await fit({ ...many, Hgap: many.G9 }, plan);
  expect(result.rows[0]).toMatchObject({ measure: "lambda", estimate: 0.1 });
  expect(terms(result)).toEqual(expect.arrayContaining(["age", "G1"]));
  expect(result.rows.filter(({ se, p }) => se ?? p)).toEqual([]);
  expect(result.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/does not vary: "Hflat"/)]);
  const few = Object.fromEntries(terms(result).map((term) => [term, many[term]]));
  const risks = ({ rows }) => rows.filter(({ measure }) => measure === "risk").map(({ estimate }) => estimate);
  expectClose(risks(await predict(few, { saved: result.save(), at: [2] })), risks(result), 1e-4);
});

it.each([
  { cv: 3, cvRepeats: 2 },
  { validate: "bootstrap", replicates: 6 },
])("selects afresh in every split of %o", async (options) => {
  const chosen = [];
  const cox = coxModel();
  const prepare = (data) => chosen.push(data.covariates.names.join()) && cox.prepare(data);
  const scores = [{ model: { ...cox, prepare }, formula: "columns(G*)" }];
  await evaluate(many, { ...outcome, scores, top: 5, at: [2], ...options });
  expect(chosen).toHaveLength(7);
  expect(new Set(chosen).size).toBeGreaterThan(3);
});

it.each(["po", "logistic", "aft"])("gives %s the top terms, and saves it", async (kind) => {
  const plan = { ...outcome, at: [2], ci: "none" };
  const result = await fit(many, { ...plan, scores: [{ model: `${kind}:columns(G*)` }], top: 2 });
  const plain = await fit(many, { ...plan, scores: [{ model: `${kind}:G1+G3` }] });
  expect(result.save()).toBe(plain.save());
});

it("tests no added terms of a model that selects, and leaves a small model beside it as it is", async () => {
  const scores = [{ model: "cox:age" }, { model: "cox:age+columns(G*)" }];
  const { rows } = await fit(many, { ...outcome, scores, top: 2, keep: "age" });
  expect(rows.map(({ measure, term, p }) => [term ?? measure, p !== undefined])).toEqual([
    ["age", true],
    ["loglik", false],
    ["age", false],
    ["G1", false],
    ["G3", false],
  ]);
});

it("goes on past one model of several that cannot be fitted", async () => {
  const scores = ["cox:G1", "cox:Hflat", "cox:G1+Hflat"].map((model) => ({ model }));
  const { rows } = await evaluate(many, { ...outcome, scores, at: [2], cvRepeats: 1 });
  expect(rows.slice(0, 3).map(({ reason }) => /"Hflat" is constant/.test(reason))).toEqual([false, true, true]);
  await expect(evaluate(many, { ...outcome, scores: [scores[1]], at: [2] })).rejects.toMatchObject({
    code: "fit-failed",
  });
});

it("gives long formulas short labels that differ", async () => {
  const genes = Object.keys(many).filter((name) => name.startsWith("G"));
  const scores = ["age", "Hgap"].map((last) => ({ model: `lasso:${genes.join(" + ")} + ${last}` }));
  const { settings } = await fit(many, { ...outcome, scores, lambda: 0.1 });
  expect(new Set(settings.scores.map(({ label }) => label)).size).toBe(2);
  expect(settings.scores[0].label).toMatch(/^lasso:G1 \+ G2.{0,40}$/);
});

it("refuses more columns than a model takes, and says which would take them", async () => {
  const wide = { ...many, ...Object.fromEntries(Array.from({ length: 1001 }, (_, j) => [`W${j}`, many.G1])) };
  const scores = [{ model: "cox:columns(W*)" }];
  await expect(fit(wide, { ...outcome, scores })).rejects.toThrow(/1001 columns.*lasso/);
  const model = topModel(coxModel(), { top: 3 });
  expect(terms(await fit(wide, { ...outcome, scores: [{ model, formula: "columns(W*)" }] }))).toEqual(["W0"]);
});
