import { checkOutcome, gather } from "@tdroc/core/internal";
import { expectClose, expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { loadModel, rankCorrelation, saveModel } from "../src/index.js";
import { smoothedConcordance } from "../src/rank/concordance.js";
import { logNormal, pbc, simulateModel, unevenWeights } from "./linear-models.js";

test("it gives the reference values on PBC", () => {
  expectClose(rankCorrelation(pbc()).fit.coefficients, [0.0351995672, 0.7048831784, -0.759831806], 1e-6);
});

test.each([
  ["pair by pair", 200, 5],
  ["on the grid", 1000, 10],
  ["on the grid, for scores far apart", 200, 500],
])("the concordance and its slopes are the sums over pairs: %s", (_, size, spread) => {
  const data = simulateModel(size, logNormal, { ties: true });
  const sample = { cohort: checkOutcome(data).cohort, weights: Float64Array.from(unevenWeights(size)) };
  const { cohort, weights } = sample;
  const { time, status } = cohort;
  const scores = gather(Float64Array.from(data.covariates.x), cohort.rows).map((x) => spread * x);
  const expected = new Float64Array(size);
  let [total, pairs] = [0, 0];
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      if (!status[i] || time[j] < time[i] || (time[j] === time[i] && status[j])) continue;
      const [mass, chance] = [weights[i] * weights[j], 1 / (1 + Math.exp(scores[j] - scores[i]))];
      pairs += mass;
      total += mass * chance;
      expected[i] += mass * chance * (1 - chance);
      expected[j] -= mass * chance * (1 - chance);
    }
  }
  const slopes = new Float64Array(size);
  expectClose(smoothedConcordance(sample)(scores, slopes), total / pairs, 1e-9);
  expectClose(
    slopes,
    expected.map((slope) => slope / pairs),
    1e-8 / size,
  );
});

test("it recovers the true direction under an unknown transformation", () => {
  const data = simulateModel(10_000, (score, { uniform }) => Math.log1p(Math.exp(3 * (3 * uniform() - 1 - score))));
  expectClose(rankCorrelation(data).fit.coefficients, [0.8, -0.6], 0.02);
});

const small = { time: [9, 1, 8, 7, 2, 3], event: [0, 1, 0, 0, 1, 1], covariates: { x: [1, 2, 3, 4, 5, 6] } };

test("one term gets ±1/SD", () => {
  const size = 1 / Math.sqrt(35 / 12);
  expectClose(rankCorrelation(small).coefficients.x, size);
  expectClose(rankCorrelation({ ...small, covariates: { x: [6, 5, 4, 3, 2, 1] } }).coefficients.x, -size);
});

test("the risk pools violators, joins the pools by lines and is flat outside", () => {
  const risks = rankCorrelation(small).risk({ x: [-5, 1.5, 2, 3.3, 4.25, 5, 50] }, 5);
  expectClose(risks, [0, 1 / 6, 1 / 3, 1 / 3, 1 / 2, 1, 1]);
});

test("it has no risk before the first event or beyond follow-up", () => {
  expectRefusal(() => rankCorrelation(small).risk({ x: [1] }, 0.5), /no events/);
  expect(expectRefusal(() => rankCorrelation(small).risk({ x: [1] }, 9.5), /follow-up ends at time 9/).code).toBe(
    "undefined-result",
  );
});

test("a saved model has risks only at the horizons it was saved with", () => {
  const load = (horizons) => loadModel(saveModel({ ...rankCorrelation(small), horizons, exact: true })).predictor;
  const subject = { names: ["x"], columns: [Float64Array.of(3)] };
  expectClose(load([5]).risk(subject, 5), [1 / 3]);
  expectRefusal(() => load([5]).risk(subject, 4), /--at/);
  expectRefusal(() => load([]).risk(subject, 4), /--at 4/);
});

test("it refuses data without a usable pair", () => {
  expectRefusal(() => rankCorrelation({ time: [1, 2, 2], event: [0, 1, 1], covariates: { x: [1, 2, 3] } }), /no pairs/);
});
