import { checkOutcome, crossProduct, dot, gather } from "@tdroc/core/internal";
import { expectClose, seededRandom } from "@tdroc/testing";
import { expect, test } from "vitest";
import {
  builtInModel,
  cox,
  expandTerms,
  learnTerms,
  loadModel,
  parseFormula,
  pickCovariates,
  saveModel,
  updatedModel,
} from "../src/internal.js";
import { competingCohort } from "./linear-models.js";

const HORIZON = 0.9;

function prepare(model, formula, data) {
  const { cohort } = checkOutcome({ time: data.time, event: data.event, entry: data.entry, cause: 1 });
  const all = expandTerms(model.terms ?? learnTerms(parseFormula(formula), data.covariates), data.covariates);
  const covariates = pickCovariates(all, cohort.rows);
  const fit = model.prepare({ cohort, covariates });
  const random = seededRandom(3);
  const weights = gather(
    Float64Array.from(data.time, (_, i) => (i % 11 === 5 ? 0 : 0.5 + random.uniform())),
    cohort.rows,
  );
  return { fit: (w) => fit(w, { horizon: HORIZON }), covariates, weights, random };
}

/** The slope of `value` as each weight moves along a random direction, by central differences. */
function slopeAlong({ weights, random }, value) {
  const direction = weights.map((weight) => weight * random.normal());
  const [up, down] = [1e-4, -1e-4].map((step) => value(weights.map((weight, i) => weight + step * direction[i])));
  return { direction, slopes: Array.from(up, (_, j) => (up[j] - down[j]) / 2e-4) };
}

const updated = (update, options) => {
  const fitted = cox({ ...competingCohort(200, { ...options, seed: 9 }), cause: 1, formula: "x+z+offset(u)" });
  return updatedModel(loadModel(saveModel(fitted)), { update });
};

const CASES = [
  ["cox", "x+z", {}],
  ["cox", "1", { ties: true }],
  ["cox", "x+z+offset(u)", { ties: true, entry: true }],
  ["cox", "x+z+strata(g)", { ties: true }],
  ["cox", "x+z+strata(g)", { entry: true }],
  ["cox", "x+z", { causes: 3, ties: true }],
  ["cox", "x+z+strata(g)", { causes: 2 }],
  ["finegray", "x+z", { causes: 2 }],
  ["finegray", "x+z+offset(u)", { causes: 3, ties: true }],
  ["finegray", "x+z", { causes: 2, entry: true, ties: true }],
  ["logistic", "x+z+offset(u)", { causes: 2, ties: true }],
  ["logistic", "1", {}],
  ["po", "x+z", {}],
  ["transform", "x+z", { ties: true }],
  ["slope", "", { causes: 2, ties: true }],
  ["baseline", "", {}],
];
const modelOf = (kind, options) =>
  ["slope", "baseline"].includes(kind)
    ? updated(kind, options)
    : builtInModel(kind, { r: 2.5, link: options.ties ? "cloglog" : "logit" });

test.each(CASES)("the derivatives of %s:%s with %j are those of finite differences", (kind, formula, options) => {
  const study = prepare(modelOf(kind, options), formula, competingCohort(120, options));
  const { fit, covariates, weights, random } = study;
  const byRisk = weights.map(random.normal);
  const fitted = fit(weights);
  const { direction, slopes } = slopeAlong(study, (moved) => {
    const { coefficients, risk } = fit(moved);
    return [...coefficients, dot(byRisk, risk(covariates, HORIZON))];
  });
  const derivatives = [...fitted.influence(), fitted.pullback(covariates, HORIZON, byRisk)];
  expectClose(
    derivatives.map((each) => dot(each, direction)),
    slopes,
    2e-6,
  );

  const covarianceOf = (influence) =>
    crossProduct(
      influence,
      weights.map((weight) => weight ** 2),
    );
  const variances = fitted.riskVariances(covariates, HORIZON, covarianceOf);
  const varianceOf = (i) =>
    covarianceOf([
      fitted.pullback(
        covariates,
        HORIZON,
        weights.map((_, k) => +(k === i)),
      ),
    ])[0];
  expectClose([variances[0], variances[77]], [varianceOf(0), varianceOf(77)], 1e-10);
});

test("over many event times, the derivatives of a competing risk stay within 1.5%", () => {
  const study = prepare(builtInModel("cox"), "x+z", competingCohort(400, { causes: 2 }));
  const { fit, covariates, weights } = study;
  const subjects = pickCovariates(covariates, Int32Array.of(0, 100, 399));
  const squares = [0, 0, 0];
  const base = fit(weights).risk(subjects, 2);
  weights.forEach((weight, i) => {
    const moved = fit(weights.with(i, weight * (1 + 1e-4))).risk(subjects, 2);
    moved.forEach((risk, k) => (squares[k] += ((risk - base[k]) / 1e-4) ** 2));
  });
  const variances = fit(weights).riskVariances(subjects, 2, (influence) =>
    crossProduct(
      influence,
      weights.map((w) => w * w),
    ),
  );
  variances.forEach((variance, k) => expect(Math.abs(Math.sqrt(variance / squares[k]) - 1)).toBeLessThan(0.015));
});
