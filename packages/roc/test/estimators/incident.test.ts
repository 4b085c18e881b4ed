import { expectClose, expectRefusal, readData, seededRandom, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { incidentMasses } from "../../src/estimators/incident.js";
import { aucOverTime, rocCurve } from "../../src/index.js";
import { byRow, scoredCohort } from "./scored.js";

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const rankAmong = (y, marker, controls) =>
  total(controls.map((mass, j) => (mass * (1 + Math.sign(y - marker[j]))) / 2)) / total(controls);

function controlsAt({ time, event, entry, weights }, t) {
  return weights.map((w, j) => w * Number(entry[j] < t && (time[j] > t || (time[j] === t && event[j] === 0))));
}

/** The kernel-weighted mean rank, with the kernel integrated over each event time's stretch of weight. */
function naiveMeanRank(input, horizon, staticControls?) {
  const { time, event, marker, weights } = input;
  const isCase = (i) => event[i] === 1 && !(staticControls?.[i] > 0);
  const controls = (i) => staticControls ?? controlsAt(input, time[i]);
  const cases = [...time.keys()].filter((i) => isCase(i) && total(controls(i)) > 0);
  const weightWhere = (test) => total(cases.filter((i) => test(time[i])).map((i) => weights[i]));
  const centre = (weightWhere((s) => s < horizon) + weightWhere((s) => s <= horizon)) / 2;
  const halfWidth = 0.7 * weightWhere(() => true) * [...time.keys()].filter(isCase).length ** (-1 / 3);
  const integral = (weight) => {
    const x = Math.min(Math.max((weight - centre) / halfWidth, -1), 1);
    return x - x ** 3 / 3;
  };
  const masses = cases.map((i) => {
    const [start, end] = [weightWhere((s) => s < time[i]), weightWhere((s) => s <= time[i])];
    return (weights[i] * (integral(end) - integral(start))) / (end - start);
  });
  return total(cases.map((i, k) => masses[k] * rankAmong(marker[i], marker, controls(i)))) / total(masses);
}

describe.each([false, true])("with weights, entry and competing events (ties: %s)", (ties) => {
  const { time, status, entry, marker, weight } = simulate(200, { ties });
  const columns = { time, event: status, entry, marker, weights: weight };
  const input = { ...columns, cause: 1 };
  const horizons = [0.1, 0.5, time[status.indexOf(1)], 2.1];

  test("the model makes everyone at risk a case in proportion to their hazard", () => {
    const scored = scoredCohort(input);
    for (const t of horizons) {
      const { cases, controls } = incidentMasses(scored, { model: true })(t);
      const expected = weight.map((w, i) => w * Math.exp(marker[i]) * Number(entry[i] < t && t <= time[i]));
      expectClose(byRow(scored, cases), expected);
      expectClose(byRow(scored, controls), controlsAt(input, t));
    }
  });

  test("without a model the area is the smoothed mean rank, and the curve has nearly that area", () => {
    for (const horizon of horizons) {
      const { auc, tpr, fpr } = rocCurve({ ...input, horizon, cases: "incident" });
      expectClose(auc, naiveMeanRank(input, horizon));
      expectClose(total(tpr.slice(1).map((y, k) => ((y + tpr[k]) / 2) * (fpr[k + 1] - fpr[k]))), auc, 2e-3);
    }
  });

  test("static controls rank every earlier event, and the masses have exactly that area", () => {
    const scored = scoredCohort(input);
    const staticControls = scored.weights.map((w, i) => w * Number(scored.cohort.time[i] > 2));
    const end = staticControls.findIndex((mass) => mass > 0);
    const { area, cases } = incidentMasses(scored, { model: false, staticControls: { masses: staticControls, end } })(
      1.9,
    );
    expectClose(area, naiveMeanRank(input, 1.9, byRow(scored, staticControls)));
    const placed = cases.map((mass, i) => mass * rankAmong(scored.score[i], scored.score, staticControls));
    expectClose(total(placed) / total(cases), area);
  });

  test("row order, units and increasing transforms change nothing", () => {
    const changed = shuffleRows({
      event: status,
      time: time.map((value) => value * 365.25),
      entry: entry.map((value) => value * 365.25),
      weights: weight.map((value) => value / 7),
      marker: marker.map(Math.exp),
    });
    const expected = rocCurve({ ...input, horizon: 0.75, cases: "incident" });
    const { auc, tpr } = rocCurve({ ...changed, cause: 1, horizon: 0.75 * 365.25, cases: "incident" });
    expectClose([auc, ...tpr], [expected.auc, ...expected.tpr]);
  });

  test.each([false, true])("a weight of 0 is absent (model: %s)", (model) => {
    const withZeros = scoredCohort(input, (w, i) => w * (i % 3));
    const subset = scoredCohort({ ...input, weights: byRow(withZeros, withZeros.weights) });
    const masses = incidentMasses({ ...withZeros, originalWeights: withZeros.weights }, { model })(1);
    expectClose(byRow(withZeros, masses.cases), byRow(subset, incidentMasses(subset, { model })(1).cases, 200));
  });

  test("a constant score has an area of one half", () => {
    expectClose(rocCurve({ ...input, marker: marker.map(() => 1), horizon: 1, cases: "incident" }).auc, 0.5);
  });
});

test("the model agrees with R's risksetROC on the Mayo data", () => {
  const { time, censor, mayoscore4: marker } = readData("mayo.csv");
  const coxCoefficient = 1.000313931;
  const relativeHazard = marker.map((y) => Math.exp(coxCoefficient * y));
  const options = { horizon: 365, cases: "incident", method: "model", relativeHazard };
  expectClose(rocCurve({ time, event: censor, marker, ...options }).auc, 0.768713070928, 1e-7);
});

test("the AUC falls to one half once the marker's effect has ended", () => {
  const { uniform, normal } = seededRandom(1);
  const marker = Array.from({ length: 20_000 }, normal);
  const failure = marker.map((y) => {
    const early = -Math.log(uniform()) / (0.4 * Math.exp(1.5 * y));
    return early < 1 ? early : 1 - Math.log(uniform()) / 0.4;
  });
  const time = failure.map((value) => Math.min(value, 4 * uniform()));
  const event = time.map((value, i) => value === failure[i]);
  // The true values, within three standard deviations of the estimates.
  const { auc } = aucOverTime({ time, event, marker, horizons: [0.5, 1.3, 2], cases: "incident" });
  expectClose(auc, [0.79, 0.5, 0.5], 0.035);
});

test("what is undefined is refused with its reason", () => {
  const input = { time: [2, 3, 4], event: [1, 0, 1], marker: [1, 2, 3] };
  const refusal = (changes, model, horizon, pattern) =>
    expectRefusal(() => incidentMasses(scoredCohort({ ...input, ...changes }), { model })(horizon), pattern).code;
  for (const model of [false, true]) {
    expect(refusal({}, model, 4, /past the end of follow-up.*below 4/)).toBe("undefined-result");
    expect(refusal({ entry: [1, 1, 1] }, model, 1, /no cases.*entry/)).toBe("undefined-result");
  }
  expect(refusal({ event: [0, 0, 1] }, false, 1, /no cases/)).toBe("undefined-result");
});
