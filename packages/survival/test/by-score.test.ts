import { checkOutcome, rankScores, sum } from "@tdroc/core/internal";
import { expectClose, seededRandom, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import {
  censoringWeightsAt,
  chooseCensoring,
  kaplanMeierCensoring,
  midRanks,
  observationTrends,
} from "../src/internal.js";
import { naiveCurves } from "./naive.js";

function prepare(outcome, marker) {
  const data = checkOutcome(outcome, { marker });
  const ranking = rankScores(data.numbers("marker"));
  const choose = (rule, weights = data.weights) =>
    chooseCensoring(data, () => ranking, rule)(weights, () => kaplanMeierCensoring({ ...data, weights }));
  return { ...data, choose, ranks: midRanks(ranking, data.weights) };
}

function dependentCohort(n, seed, { censoring = 0, entry = 0 }) {
  const { uniform, normal } = seededRandom(seed);
  const columns = { time: [], event: [], entry: [], marker: [] };
  while (columns.time.length < n) {
    const y = normal();
    const start = uniform() < 0.5 ? 0 : uniform() * Math.exp(entry * y);
    const [failure, loss] = [
      -Math.log(uniform()) / (0.3 * 2 ** y),
      start - Math.log(uniform()) / Math.exp(censoring * y),
    ];
    if (failure <= start) continue;
    const row = { time: Math.min(failure, loss), event: +(failure < loss), entry: start, marker: y };
    for (const name in row) columns[name].push(row[name]);
  }
  return prepare(columns, columns.marker);
}

test.each([false, true])("each group's masses add up to its own Aalen–Johansen estimate (ties: %s)", (ties) => {
  const { time, status: event, weight: weights, marker } = simulate(64, { ties });
  const data = prepare({ time, event, cause: 1, weights }, marker);
  const { status, rows } = data.cohort;
  // So late that some groups have no control left.
  const masses = censoringWeightsAt(data, data.choose("by-score")(3), 3);
  for (let group = 0; group < 4; group++) {
    const inGroup = data.ranks.map((rank) => +(Math.floor(4 * rank) === group));
    const own = weights.map((weight, row) => weight * inGroup[rows.indexOf(row)]);
    const { incidence } = naiveCurves({ time, event, weights: own }, 3);
    const inIt = masses.map((mass, i) => mass * inGroup[i]);
    const cases = inIt.filter((_, i) => status[i] === 1 && data.cohort.time[i] <= 3);
    expectClose([sum(inIt), sum(cases)], [sum(own), sum(own) * incidence]);
  }
});

test("the trend is the score test of its definition", () => {
  const { ranks, weights, cohort, ...data } = dependentCohort(300, 1, { censoring: 0.8 });
  const { time, status, entry } = cohort;
  const residuals = time.map((s, i) => {
    if (status[i] > 0 || s >= 1) return 0;
    const exposed = ranks.filter((_, j) => entry.time[j] < s && time[j] >= s);
    return ranks[i] - sum(exposed) / exposed.length;
  });
  const [early, late] = observationTrends({ cohort, weights }, ranks, [0.001, 1]);
  expect(early).toBeUndefined();
  expectClose(late.z, sum(residuals) / Math.hypot(...residuals));
  expect(data.choose("auto")(1).byScore).toEqual({ groups: 7, trend: late });
});

test("it finds entry that depends on the score, and seldom a trend that is not there", () => {
  expect(dependentCohort(3000, 1, { entry: 0.7 }).choose("auto")(1).byScore.trend.of).toBe("entry");
  const found = Array.from({ length: 200 }, (_, seed) => dependentCohort(100, seed, {}).choose("auto")(1).byScore);
  expect(found.filter(Boolean).length).toBeLessThan(10);
});

test("other weights keep the original's choice, and a constant score has no trend", () => {
  const data = dependentCohort(300, 1, { censoring: 0.8 });
  const few = data.weights.map((_, i) => +(i % 30 === 0));
  expect(data.choose("auto", few)(1).byScore).toEqual(data.choose("auto")(1).byScore);
  const { time, event, weight } = simulate(300);
  expect(prepare({ time, event, weights: weight }, Array(300).fill(3)).choose("auto")(2).byScore).toBeUndefined();
});

test("a rare score that nobody censored happens to have is no trend", () => {
  const { time, event } = simulate(300);
  const rare = Array.from(event).findLastIndex((status, i) => status === 1 && time[i] > 1);
  const marker = Array.from(time, (_, i) => +(i === rare));
  expect(prepare({ time, event }, marker).choose("auto")(2).byScore).toBeUndefined();
});
