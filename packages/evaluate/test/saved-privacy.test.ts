import { BUILT_IN_MODELS } from "@tdroc/models/internal";
import { expectClose, readData } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { fit, predict } from "../src/index.js";

const pbc = readData("pbc.csv");
const [cch, ncc] = [readData("des-nwtco.csv"), readData("des-ncc.csv")];
const deaths = { data: pbc, term: "age", plan: { time: "time", event: "death", at: [1000, 1826] } };
const competing = { ...deaths, plan: { ...deaths.plan, event: "status", cause: 2 } };
const twoPhase = { time: "time", event: "event", sampled: "sampled" };
const caseCohort = { data: cch, term: "age", plan: { ...twoPhase, design: "cch", subcohort: "subcohort", at: [1000] } };
const nested = { data: ncc, term: "y", plan: { ...twoPhase, design: "ncc", set: "set", at: [1] } };
const withOptions = (study, options) => ({ ...study, plan: { ...study.plan, ...options } });

const MODELS = {
  "cox:age": deaths,
  "cox:age+strata(sex)": deaths,
  "cox:rcs(age,4)": deaths,
  "cox:I(age)": competing,
  "finegray:age": competing,
  "lasso:age": withOptions(deaths, { lambda: 0.01 }),
  "po:age": deaths,
  "transform:age": withOptions(deaths, { r: 3, solver: "ee" }),
  "aft:age": deaths,
  "rank:age": deaths,
  "logistic:age": deaths,
  "prentice:age": caseCohort,
  "self-prentice:age": caseCohort,
  "clogit:y": nested,
  "npmle:y": nested,
};

const fitted = (model, { data, plan } = MODELS[model]) => fit(data, { ...plan, scores: [{ model }], ci: "none" });
const numbersIn = (value) => (typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [value]);
const curvesIn = (value) =>
  typeof value !== "object" || !value ? [] : "times" in value ? [value] : Object.values(value).flatMap(curvesIn);
const isNear = (a, b) => Math.abs(a - b) < 1e-7 * Math.abs(b);

/** How many subjects can be picked out of a file, by a time, value, score or residual that under five of them have. */
function recovered(text, { data, term, plan }) {
  const { parameters = {}, knots, followUp, coefficients = {} } = JSON.parse(text);
  const [slope] = Object.values(coefficients);
  const curves = curvesIn(parameters);
  const times = [followUp, ...curves.flatMap((curve) => curve.times)].filter((time) => !plan.at.includes(time));
  const scores = numbersIn([parameters.centre, parameters.curves?.map((curve) => curve.scores)]);
  // Successive jumps of a hazard are 1/Σe^η over risk sets that differ by whoever left between them.
  for (const { values } of curves) {
    const atRisk = values.map((value, k) => 1 / (value - (values[k - 1] ?? 0)));
    scores.push(...atRisk.slice(1).map((sum, k) => Math.log(atRisk[k] - sum) + parameters.centre));
  }
  const sampled = [...data.time.keys()].filter((i) => !plan.design || data.sampled[i]);
  const attacks = [
    [(i) => data.time[i], times],
    [(i) => Math.log(data.time[i]) - slope * data[term][i], times],
    [(i) => slope * data[term][i], scores],
    [(i) => data[term][i], numbersIn(knots)],
  ];
  const found = attacks.flatMap(([secretOf, guesses]) => {
    const secrets = sampled.map(secretOf);
    const isRare = (secret) => secrets.filter((other) => other === secret).length < 5;
    return sampled.filter((_, k) => guesses.some((guess) => isNear(guess, secrets[k])) && isRare(secrets[k]));
  });
  return new Set(found).size;
}

test("every built-in kind is tried", () => {
  expect(new Set(Object.keys(MODELS).map((model) => model.split(":")[0]))).toEqual(
    new Set(Object.keys(BUILT_IN_MODELS)),
  );
});

describe.each(Object.entries(MODELS))("a saved %s", (model, study) => {
  test("gives no subject away, unless it is exact, and keeps its risks", async () => {
    const result = await fitted(model);
    const [shared, exact] = [result.save(), result.save({ exact: true })];
    expect(recovered(shared, study)).toBe(0);
    expect(JSON.parse(exact).exact).toBe(true);
    // A logistic model is nothing but its coefficients.
    if (!model.startsWith("logistic")) expect(recovered(exact, study)).toBeGreaterThan(15);

    const { at } = study.plan;
    const risksOf = async (saved) =>
      (await predict(study.data, { saved, at })).rows.flatMap(({ measure, estimate }) =>
        measure === "risk" ? (estimate ?? []) : [],
      );
    const [coarse, whole] = [await risksOf(shared), await risksOf(exact)];
    const { exactAt = at } = JSON.parse(shared);
    expect(exactAt).toEqual(/^(aft|rank|cox:I)/.test(model) ? [] : at);
    if (exactAt.length > 0) expectClose(coarse, whole, 1e-12);
    else
      expect(coarse.reduce((total, risk, i) => total + Math.abs(risk - whole[i]), 0) / whole.length).toBeLessThan(0.02);
  });
});

test("an exact Cox file gives away the very ages of those who died", async () => {
  const { coefficients, parameters } = JSON.parse((await fitted("cox:age")).save({ exact: true }));
  const { times, values } = parameters.baseline;
  const atRisk = values.map((value, k) => 1 / (value - (values[k - 1] ?? 0)));
  const ages = atRisk.slice(1).map((sum, k) => (Math.log(atRisk[k] - sum) + parameters.centre) / coefficients.age);
  const isPatient = (age, k) => pbc.age.some((own, i) => pbc.time[i] === times[k] && isNear(age, own));
  expect(ages.filter(isPatient).length).toBeGreaterThan(50);
});

test.each([
  ["days", pbc.time, [1826]],
  ["a horizon for every week", pbc.time, Array.from({ length: 600 }, (_, k) => 7 * (k + 1))],
  ["whole years", pbc.time.map((time) => Math.ceil(time / 365)), [2.5]],
])("with %s, every rise of the baseline has five events", async (_, time, at) => {
  const data = { time, death: pbc.death };
  const { parameters } = JSON.parse((await fitted("cox:1", { data, plan: { ...deaths.plan, at } })).save());
  const { times, values } = parameters.baseline;
  // Of a time that comes twice, the first is the moment before its events.
  const passed = times.map(
    (knot, k) =>
      time.filter((own, i) => pbc.death[i] && (own < knot || (own === knot && knot !== times[k + 1]))).length,
  );
  const counts = passed.flatMap((count, k) => (k > 0 && values[k] > values[k - 1] ? count - passed[k - 1] : []));
  expect(counts.length).toBeGreaterThan(8);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(5);
});

test.each([
  [
    "cox:age+ward",
    { ward: pbc.age.map((_, i) => (i === 0 || i === 1 ? "isolation" : "general")) },
    {},
    /"isolation" in column "ward"/,
  ],
  [
    "cox:age",
    { status: pbc.status.map((status, i) => (status === 1 && i > 120 ? 0 : status)) },
    competing.plan,
    /competing event/,
  ],
  ["logistic:age", {}, { at: [1000, 1012] }, /between time 1000 and 1012/],
])(
  "%s is saved only exactly where under five subjects stand behind a part of it",
  async (model, columns, plan, pattern) => {
    const result = await fitted(model, { data: { ...pbc, ...columns }, plan: { ...deaths.plan, ...plan } });
    expect(() => result.save()).toThrow(pattern);
    expect(JSON.parse(result.save({ exact: true })).exact).toBe(true);
  },
);
