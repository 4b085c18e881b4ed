import { gather, lazy, positionsWhere, rankScores, subsetCohort } from "@tdroc/core/internal";
import { chooseCensoring, coxCensoring, kaplanMeierCensoring, subsetCensoring } from "@tdroc/survival/internal";
import { expectClose, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { accuracy, assessor, CURVE_POINTS, parseMeasure, pullBack } from "../src/internal.js";
import { scoredCohorts } from "../src/marker-data.js";

const STEP = 1e-6;
const measureOf = (measure) => (typeof measure === "string" ? parseMeasure(measure)[0] : measure);

/** Assesses a score and a reference under any weights and risks, with the original's groups, as a replicate does. */
function prepare(data, { rule = "marginal", late = false, horizon = 1.5, ...estimation } = {}) {
  const outcome = { time: data.time, event: data.status, cause: 1, weights: data.weight };
  const attach = scoredCohorts({ ...outcome, entry: late ? data.entry : undefined });
  const other = data.other.map((score) => 1 / (1 + Math.exp(-score)));
  const [own, reference] = [attach({ marker: data.marker, risk: data.risk }), attach({ risk: other })];
  const assess = (scored, weights, risk = scored.risk(horizon)) => {
    const { cohort } = scored;
    const marginalCensoring = lazy(() => kaplanMeierCensoring({ cohort, weights }, undefined, 1));
    const censoring = chooseCensoring(scored, scored.ranking, rule)(weights, marginalCensoring);
    const subjects = { ...scored, weights, censoring, marginalCensoring, risk: () => risk };
    return assessor(subjects, estimation, [horizon])(horizon);
  };
  return { own, assess: (weights, risk?) => [assess(own, weights, risk), assess(reference, weights)] };
}

function differences(values, valueAt) {
  const moved = (i, sign) => valueAt(values.map((value, j) => value + sign * STEP * +(j === i)));
  return values.map((_, i) => (moved(i, 1) - moved(i, -1)) / (2 * STEP));
}

function expectExactDerivatives(data, options, names) {
  const { own, assess } = prepare(data, options);
  const measures = names.map(measureOf);
  const valuesAt = (weights) => {
    const sides = assess(weights);
    return measures.map((measure) => measure.compute(...sides).value);
  };
  const [up, down] = [1, -1].map((sign) =>
    Array.from(own.weights, (_, i) => valuesAt(own.weights.map((weight, j) => weight + sign * STEP * +(j === i)))),
  );
  measures.forEach((measure, m) => {
    const [assessment, reference] = assess(own.weights);
    const { byWeights } = pullBack(measure.compute(assessment, reference), assessment, { reference });
    const worst = Math.max(...byWeights.map((slope, i) => Math.abs(slope - (up[i][m] - down[i][m]) / (2 * STEP))));
    expect(worst, measure.name).toBeLessThan(1e-7);
  });
}

const RATES = ["tpr", "fpr", "ppv", "npv"].flatMap((rate) => [`${rate}@cutoff=0.5`, `${rate}@risk=0.3`]);
const OF_CURVE = ["auc", "pauc@fpr=0.37", "youden", "fpr@cutoff=0"];
const OF_RISKS = ["brier", "ipa", "itp", "ifp", "mrd", "idi"];
const OF_CALIBRATION = ["oe", "calibration-intercept", "calibration-slope", ...CURVE_POINTS.calibration(0.4)];
const OF_MOVES = ["nri", "nri-cases", "nri-controls", "nri@risk=0.2/0.5"];
const OF_PAIRS = ["c-harrell", "c-uno", "kendall"];
const OF_COHORT = ["prevalence", ...RATES, ...OF_RISKS, "nb@risk=0.3", ...CURVE_POINTS.decision(0.4)];
const ALL = [...OF_CURVE, ...OF_COHORT, ...OF_CALIBRATION, ...OF_MOVES, ...OF_PAIRS];

describe.each([false, true])("with weights and competing events (ties: %s)", (ties) => {
  const data = simulate(50, { ties, seed: 3 });

  test.each([
    [{}, ALL],
    [{ competing: "exclude" }, ALL],
    [{ rule: "by-score" }, ALL],
    [{ rule: "by-score", horizon: 3 }, [...OF_CURVE, "brier"]],
    [{ late: true }, ALL],
    [{ late: true, rule: "by-score", horizon: 1.6 }, [...OF_CURVE, "brier", "oe"]],
    [{ controlsAfter: 2.5 }, OF_CURVE],
    [{ controlsAfter: 2.5, rule: "by-score", late: true }, OF_CURVE],
    [{ method: "model" }, [...OF_CURVE, ...OF_COHORT]],
    [{ method: "model", late: true }, ["auc", "brier"]],
  ])("under %j the derivatives by the weights match finite differences", (options, names) => {
    expectExactDerivatives(data, options, names);
  });

  test.each([
    [{}, [...OF_RISKS, ...OF_CALIBRATION.slice(0, 3)]],
    [{ method: "model" }, ["auc", "tpr@cutoff=0.5", "brier", "mrd"]],
  ])("under %j those by the risks do", (options, names) => {
    const { own, assess } = prepare(data, options);
    for (const measure of names.map(measureOf)) {
      const [assessment, reference] = assess(own.weights);
      const { byRisk } = pullBack(measure.compute(assessment, reference), assessment, { reference, risks: true });
      expectClose(
        byRisk,
        differences(own.risk(1.5), (risk) => measure.compute(...assess(own.weights, risk)).value),
        1e-6,
      );
    }
  });

  test("a fold hands a derivative to the cohort whose Cox censoring curve it uses, and through its fit", () => {
    const { own } = prepare(data);
    const positions = positionsWhere(50, (i) => i % 3 > 0);
    const [score, weights] = [own.score, own.weights].map((values) => gather(values, positions));
    const fold = {
      ...own,
      cohort: subsetCohort(own.cohort, positions),
      score,
      weights,
      ranking: () => rankScores(score),
    };
    // A stand-in for a fit, whose one coefficient is linear in the weights.
    const assess = (all) => {
      const coefficient = all.reduce((sum, weight, i) => sum + (weight * (i % 4)) / 200, 0);
      const throughFit = (byLogHazard, into) => {
        const slope = byLogHazard.reduce((sum, value, i) => sum + value * own.score[i], 0);
        into.forEach((_, i) => (into[i] += (slope * (i % 4)) / 200));
      };
      const whole = coxCensoring(
        { cohort: own.cohort, weights: all },
        own.score.map((y) => Math.exp(coefficient * y)),
        throughFit,
      );
      return assessor({ ...fold, censoring: () => subsetCensoring(whole, positions) }, {}, [1.5])(1.5);
    };
    const [auc, assessment] = [measureOf("auc"), assess(own.weights)];
    const { byOthers } = pullBack(auc.compute(assessment), assessment);
    expectClose(
      byOthers[0].byWeights,
      differences(own.weights, (all) => auc.compute(assess(all)).value),
      1e-7,
    );
  });
});

describe("where a cut is estimated, the derivatives are those of the smooth limit", () => {
  const data = simulate(20_000);
  const { own, assess } = prepare(data);
  const risks = own.risk(1.5);
  const smooth = [
    ...["tpr@fpr=0.2", "fpr@tpr=0.8", "ppv@quantile=0.7", "npv@tpr=0.8", "pcf@fraction=0.3", "pnf@fraction=0.6"],
    ...["nb@risk=prevalence", ...CURVE_POINTS.predictiveness(0.7)],
  ];
  const expectAlong = (slopes, direction, [up, down]) =>
    expect(slopes.reduce((sum, slope, i) => sum + slope * direction[i], 0) / ((up - down) / 2)).toBeCloseTo(1, 0.7);

  test.each(smooth.map(measureOf))("of $name by the weights", (measure) => {
    const direction = own.weights.map(
      (weight, i) => 0.3 * weight * Math.tanh(own.score[i]) * +(own.cohort.time[i] > 1.5),
    );
    const moved = [1, -1].map(
      (sign) => measure.compute(...assess(own.weights.map((w, i) => w + sign * direction[i]))).value,
    );
    const [assessment] = assess(own.weights);
    expectAlong(pullBack(measure.compute(assessment), assessment).byWeights, direction, moved);
  });

  test.each(
    ["tpr@risk=0.3", "ppv@risk=0.4", ...CURVE_POINTS.predictiveness(0.7), ...CURVE_POINTS.calibration(0.4)].map(
      measureOf,
    ),
  )("of $name by the risks", (measure) => {
    const direction = risks.map((risk) => 0.1 * risk * (1 - risk));
    const moved = [1, -1].map(
      (sign) =>
        measure.compute(
          ...assess(
            own.weights,
            risks.map((r, i) => r + sign * direction[i]),
          ),
        ).value,
    );
    const [assessment] = assess(own.weights);
    expectAlong(pullBack(measure.compute(assessment), assessment, { risks: true }).byRisk, direction, moved);
  });
});

test("a difference's standard error is the length of its influence, and a stage without a derivative gives none", () => {
  const { time, event, marker, other, weight, x } = simulate(60);
  const input = { time, event, marker, reference: { marker: other }, horizon: 1, censoring: "marginal" };
  const slopes = differences(weight, (weights) => accuracy({ ...input, weights }).estimate);
  expectClose(
    accuracy({ ...input, weights: weight }).se,
    Math.hypot(...slopes.map((slope, i) => slope * weight[i])),
    1e-7,
  );
  expect(accuracy({ ...input, method: "nne" }).se).toBeUndefined();
  expect(accuracy({ ...input, censoring: undefined, censoringHazard: x.map(Math.exp) }).se).toBeUndefined();
});
