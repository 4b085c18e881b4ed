import { expectClose, expectRefusal, readData } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import {
  averageFits,
  builtInModel,
  cox,
  expandTerms,
  fineGray,
  fitModel,
  hazardsTests,
  loadModel,
  saveModel,
  transformation,
  updatedModel,
} from "../src/internal.js";
import { competingCohort, sumOver } from "./linear-models.js";

const pbc = readData("val-pbc.csv");
const deaths = { time: pbc.time, event: pbc.event, covariates: pbc };
const pick = (data, keep) => {
  const some = (column) => column.filter((_, i) => keep(i));
  const covariates = Object.fromEntries(Object.entries(data.covariates).map(([name, column]) => [name, some(column)]));
  return { time: some(data.time), event: some(data.event), covariates };
};

describe("finegray", () => {
  test("gives the coefficients and standard errors of cmprsk's crr", () => {
    const { fit, standardErrors, loglik } = fineGray({ ...deaths, event: pbc.status, cause: 1, formula: "y+x" });
    expectClose(fit.coefficients, [0.90312730385, -1.17242201142], 1e-7);
    expectClose(Object.values(standardErrors), [0.0859473724096, 0.2284519016743], 1e-5);
    expect(loglik).toBeUndefined();
  });

  test("solves the weighted score equation, summed pair by pair, with ties", () => {
    const data = competingCohort(90, { causes: 3, ties: true });
    const { time, event, covariates } = data;
    const weights = time.map((_, i) => (i % 4) / 2);
    const weightOf = (keep) => sumOver(time, (i) => weights[i] * keep(i));
    const uncensoredBefore = (t) =>
      [...new Set(time)]
        .filter((s) => s < t)
        .map((s) => weightOf((i) => time[i] > s) / weightOf((i) => time[i] > s || (time[i] === s && event[i] === 0)))
        .reduce((a, b) => a * b, 1);
    const fitted = fineGray({ ...data, weights, cause: 1, formula: "x" });
    const meets = (i, t) => (time[i] >= t ? 1 : event[i] > 1 ? uncensoredBefore(t) / uncensoredBefore(time[i]) : 0);
    const total = (t, power) =>
      weightOf((i) => meets(i, t) * Math.exp(fitted.coefficients.x * covariates.x[i]) * covariates.x[i] ** power);
    const overCases = (term) => weightOf((i) => (event[i] === 1 && weights[i] > 0 ? term(i) : 0));
    expectClose([overCases((i) => covariates.x[i] - total(time[i], 1) / total(time[i], 0))], [0], 1e-8);
    const hazard = overCases((i) => (time[i] <= 1) / total(time[i], 0));
    expectClose(fitted.risk({ x: [0] }, 1), [1 - Math.exp(-hazard)], 1e-10);
  });

  test("is Breslow's Cox fit when nothing competes", () => {
    const data = { ...competingCohort(100, { ties: true, entry: true }), formula: "x+z" };
    expectClose(fineGray(data).fit.coefficients, cox({ ...data, ties: "breslow" }).fit.coefficients);
  });

  test("does not depend on the order of the rows", () => {
    const data = competingCohort(100, { causes: 2, ties: true });
    const covariates = { x: data.covariates.x.toReversed() };
    const reversed = fineGray({ time: data.time.toReversed(), event: data.event.toReversed(), covariates, cause: 1 });
    expectClose(reversed.fit.coefficients, fineGray({ ...data, cause: 1, formula: "x" }).fit.coefficients);
  });
});

describe("strata and offsets", () => {
  test("give the coefficient of survival's coxph", () => {
    expectClose(cox({ ...deaths, formula: "y+offset(x)+strata(grade)" }).fit.coefficients, [1.08427094388], 1e-8);
  });

  test("without terms, each stratum has the risks of its own fit", () => {
    const data = { ...competingCohort(150, { causes: 2, ties: true }), cause: 1 };
    const alone = cox({ ...pick(data, (i) => i % 3 === 1), cause: 1, formula: "1" });
    expectClose(cox({ ...data, formula: "strata(g)" }).risk({ g: ["b"] }, 1), alone.risk({}, 1));
  });

  test("risks end with the follow-up of the shortest stratum, in a saved model too", () => {
    const data = competingCohort(300);
    const isCut = (i) => i % 3 === 0 && data.time[i] > 1;
    const cut = {
      time: data.time.map((time, i) => (isCut(i) ? 1 : time)),
      event: data.event.map((event, i) => +!isCut(i) * event),
    };
    const fitted = cox({ ...data, ...cut, formula: "x+strata(g)" });
    expectRefusal(() => fitted.risk({ x: [0], g: ["a"] }, 2), /ends at time 1 in one stratum/);
    expect(loadModel(saveModel(fitted)).followUp).toBe(1);
  });

  test("a combination of levels that nobody had is refused, and so is a model without strata", () => {
    const data = competingCohort(150);
    const fitted = cox({ ...pick(data, (i) => i % 3 > 0 || !data.covariates.z[i]), formula: "x+strata(g,z)" });
    expectRefusal(() => fitted.risk({ x: [0], g: ["a"], z: [1] }, 1), /none that it was fitted to/);
    expectRefusal(() => fitModel(builtInModel("po"), { ...data, formula: "strata(g)" }), /does not take strata/);
  });
});

test.each([
  ["y+x+grade", { y: 0.316536286611, x: 1.704759923577, grade: 7.730058624905, all: 8.800692433993 }],
  ["y+offset(x)+strata(grade)", { y: 0.00724635898045, all: 0.00724635898045 }],
])("the tests of proportional hazards in %s are those of survival's cox.zph", (formula, expected) => {
  const tests = hazardsTests(cox({ ...deaths, formula }));
  expect(tests.map(({ term }) => term)).toEqual(Object.keys(expected));
  expectClose(
    tests.map(({ statistic }) => statistic),
    Object.values(expected),
    1e-6,
  );
});

describe("recalibration", () => {
  const earlier = cox({ ...pick(deaths, (i) => i % 2), formula: "y+x" });
  const loaded = loadModel(saveModel(earlier));
  const byScore = { ...deaths, covariates: { score: earlier.score(pbc) } };

  test.each([
    ["baseline", "offset(score)"],
    ["slope", "score"],
  ])("of the %s is the Cox fit of %s, and is saved in the original terms", (update, formula) => {
    const [updated, direct] = [fitModel(updatedModel(loaded, { update }), deaths), cox({ ...byScore, formula })];
    expectClose(updated.fit.coefficients, direct.fit.coefficients);
    const { terms, predictor } = loadModel(saveModel({ ...updated, horizons: [1826] }));
    expect(terms.names).toEqual(["y", "x"]);
    expectClose(predictor.risk(expandTerms(terms, pbc), 1826), direct.risk(byScore.covariates, 1826));
  });

  test("refuses another kind of model, and competing events that the model does not know", () => {
    const po = loadModel(saveModel(fitModel(builtInModel("po"), { ...deaths, formula: "y" })));
    expectRefusal(() => updatedModel(po, { update: "slope" }), /needs a Cox or Fine–Gray model/);
    const competing = { ...deaths, event: pbc.status, cause: 1 };
    expectRefusal(() => fitModel(updatedModel(loaded, { update: "slope" }), competing), /no kind of competing event/);
  });
});

test.each(["cox", "finegray", "po", "aft", "rank", "logistic"])("the average of %s fits can be saved", (kind) => {
  const model = builtInModel(kind);
  const data = competingCohort(300, { causes: ["cox", "finegray"].includes(kind) ? 2 : 1 });
  const { x, z, u } = data.covariates;
  const horizon = model.timeSpecific ? 1 : undefined;
  // A term far from 0 shows whether the fits' curves were lined up.
  const sets = [1, -1].map((sign) => ({ x: x.map((value, i) => 2000 + value + sign * u[i]), z }));
  const [a, b] = sets.map((covariates) => fitModel(model, { ...data, covariates, cause: 1, horizon }));
  const fit = averageFits(model, [a.fit, b.fit], a.subjects.covariates);
  expectClose(
    fit.coefficients,
    a.fit.coefficients.map((value, j) => (value + b.fit.coefficients[j]) / 2),
  );
  const { terms, predictor } = loadModel(saveModel({ ...a, fit, horizons: [1] }));
  const [ofA, ofB] = [a.risk(sets[0], 1), b.risk(sets[0], 1)];
  for (const risks of [fit, predictor].map((each) => each.risk(expandTerms(terms, sets[0]), 1))) {
    expect(sumOver(x, (i) => Math.abs(risks[i] - (ofA[i] + ofB[i]) / 2)) / x.length).toBeLessThan(0.03);
  }
});

describe.each(["cox", "finegray", "po", "logistic"])("an extreme outlier in %s", (kind) => {
  const data = competingCohort(200);
  const model = builtInModel(kind);
  const fitWith = (time, event, x) =>
    fitModel(model, {
      time: [...data.time, time],
      event: [...data.event, event],
      covariates: { x: [...data.covariates.x, x], z: [...data.covariates.z, 0] },
      horizon: model.timeSpecific ? 1 : undefined,
    });

  test.each([
    [1e-9, 1, 1],
    [2, 0, -1],
  ])("that agrees with the rest (time %d, event %d) counts as a moderate one does", (time, event, sign) => {
    const moderate = fitWith(time, event, sign * 40);
    for (const size of [1e4, 999_999_999]) {
      const fitted = fitWith(time, event, sign * size);
      expectClose(fitted.fit.coefficients, moderate.fit.coefficients, 1e-6);
      expectClose(
        fitted.risk({ x: [0.5, sign * size], z: [1, 0] }, 1),
        [moderate.risk({ x: [0.5], z: [1] }, 1)[0], event],
        1e-6,
      );
    }
  });

  test("does not hide a term that separates", () => {
    const covariates = { x: data.time.map((time) => -time) };
    covariates.x[data.time.indexOf(Math.min(...data.time))] = 1e6;
    expectRefusal(
      () => fitModel(model, { ...data, covariates, horizon: model.timeSpecific ? 1 : undefined }),
      /infinite/,
    );
  });
});

test("the NPMLE at a large r has risks that rise, and can be saved, although Λ is out of range", () => {
  const fitted = transformation({ ...competingCohort(3000), formula: "x+z", r: 2000 });
  const { hazard } = fitted.fit.save([]);
  expect(2000 * hazard.values.at(-1)).toBeGreaterThan(Math.log(Number.MAX_VALUE));
  const subject = { x: [0], z: [0] };
  const risks = [0.5, 1, 3].map((horizon) => fitted.risk(subject, horizon)[0]);
  expect(risks[0] > 0 && risks[1] > risks[0] && risks[2] > risks[1] && risks[2] < 1).toBe(true);
  const { terms, predictor } = loadModel(saveModel({ ...fitted, horizons: [3] }));
  expectClose(predictor.risk(expandTerms(terms, subject), 3), [risks[2]]);
});
