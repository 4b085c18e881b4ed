import { checkOutcome, positionsWhere, subsetCohort } from "@tdroc/core/internal";
import { expectClose, expectRefusal, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { aalenJohansen, kaplanMeier, nelsonAalen, survivalSteps, survivalTable } from "../src/index.js";
import { everyKindOfData, naiveCurves } from "./naive.js";

const CURVES = { survival: kaplanMeier, cumhaz: nelsonAalen, incidence: aalenJohansen };
const small = { time: [6, 1, 9, 1, 6, 8], event: [1, 1, 1, 0, 1, 0] };

describe("the curves", () => {
  test("count a censoring at an event time as at risk", () => {
    const curve = kaplanMeier(small);
    expectClose(curve.times, [1, 6, 9]);
    expectClose(curve.atRisk, [6, 4, 1]);
    expectClose([0, 1, 5.9, 6, 9, 99].map(curve.at), [1, 5 / 6, 5 / 6, 5 / 12, 0, 0]);
    expectClose(nelsonAalen(small).values, [1 / 6, 2 / 3, 5 / 3]);
  });

  test("have Wilson's reach on an edge, but for time 0", () => {
    expect(kaplanMeier(small).interval(0)).toEqual({ estimate: 1, se: 0, lower: 1, upper: 1 });
    expectClose(Object.values(kaplanMeier(small).interval(0.5)), [1, 0, 6 / (6 + 1.959964 ** 2), 1], 1e-7);
    const unseenInOne = 1.959964 ** 2 / (1 + 1.959964 ** 2);
    const before = kaplanMeier(small).interval(6).upper;
    expectClose(Object.values(kaplanMeier(small).interval(9)), [0, 0, 0, before * unseenInOne], 1e-7);
    const { upper } = nelsonAalen({ time: [1, 2], event: [0, 0] }).interval(2);
    expectClose(upper, -Math.log(1 - unseenInOne), 1e-7);
  });

  test("agree with R's survfit on the Mayo data", () => {
    const { time, censor } = readData("mayo.csv");
    const { estimate, se, lower, upper } = kaplanMeier({ time, event: censor }).interval(365);
    expectClose([estimate, se, lower, upper], [0.929487179487, 0.0144936726531, 0.89488295403, 0.952997575506]);
  });

  test("agree with R's survfit under weights, entry and competing events", () => {
    const { time, status, entry, w } = readData("acc-ties.csv");
    const { estimate, se } = kaplanMeier({ time, event: status, cause: 1, entry, weights: w }).interval(3);
    expectClose([estimate, se], [0.517316563769, 0.0515424167925]);
  });

  test.each(everyKindOfData(80))("follow their definitions for %s", (_, outcome) => {
    for (const horizon of [0, 0.25, 1, 2.6, 5]) {
      const expected = naiveCurves(outcome, horizon);
      for (const [name, estimator] of Object.entries(CURVES)) {
        const { estimate, se } = estimator(outcome).interval(horizon);
        expectClose([estimate, se], [expected[name], expected[outcome.weights ? "robust" : "plain"][name]], 1e-12);
      }
    }
  });

  test("stay at 0 once everyone at risk has failed, whoever enters later", () => {
    const outcome = { time: [1, 1, 5, 6], event: [1, 1, 1, 0], entry: [0, 0, 2, 3], weights: [0.1, 0.2, 0.7, 1e3] };
    expect(kaplanMeier(outcome).interval(5)).toMatchObject({ estimate: 0, se: 0, lower: 0 });
  });

  test("give no error to an incidence of 1 that was reached before anything competed", () => {
    const outcome = { time: [1, 2, 3, 6, 7], event: [1, 1, 1, 2, 0], entry: [0, 0, 0, 4, 4], cause: 1 };
    const { estimate, se, upper } = aalenJohansen({ ...outcome, weights: [0.3, 0.7, 0.1, 1, 1] }).interval(6);
    expectClose([estimate, se, upper], [1, 0, 1], 1e-14);
  });

  test.each(Object.entries(CURVES))("%s ignores row order and units, and reads weights as repeats", (_, estimator) => {
    const data = simulate(100, { ties: true });
    const fit = ({ time, status, entry }, weights?) => estimator({ time, event: status, cause: 1, entry, weights });
    expectClose(fit(shuffleRows(repeatRows(data, data.count))).values, fit(data, data.count).values);
    const scale = (values, factor) => values.map((value) => value * factor);
    const rescaled = { ...data, time: scale(data.time, 0.1), entry: scale(data.entry, 0.1) };
    expectClose(
      Object.values(fit(rescaled, scale(data.weight, 1e4)).interval(0.075)),
      Object.values(fit(data, data.weight).interval(0.75)),
    );
  });

  test("refuse bad input", () => {
    expectRefusal(() => kaplanMeier(small).at(NaN), /horizon/);
    expectRefusal(() => kaplanMeier(small).interval(1, 95), /--level/);
    expectRefusal(() => kaplanMeier({ time: [1, -2], event: [1, 0] }), /negative/);
  });
});

describe("survivalTable", () => {
  test("lists time 0, the event times and the end of follow-up, with the numbers at risk", () => {
    const rows = survivalTable(checkOutcome({ time: [2, 2, 3, 7], event: [1, 0, 1, 0], entry: [0, 0, 2, 1] }));
    expect(rows.map(({ time, atRisk }) => [time, atRisk])).toEqual([
      [0, 2],
      [2, 3],
      [3, 2],
      [7, 1],
    ]);
    expectClose(
      rows.map((row) => row.survival.estimate),
      [1, 2 / 3, 1 / 3, 1 / 3],
    );
  });

  test.each(everyKindOfData(60))("treats weight 0 as absent for %s", (_, outcome) => {
    const { cohort, weights: all } = checkOutcome(outcome);
    const weights = all.map((weight, i) => (i % 3 === 2 ? 0 : weight));
    const kept = positionsWhere(cohort.size, (i) => weights[i] > 0);
    const subset = { cohort: subsetCohort(cohort, kept), weights: weights.filter((weight) => weight > 0) };
    const numbers = (data) =>
      survivalTable(data, { robust: true }).flatMap(({ time, atRisk, ...curves }) => [
        time,
        atRisk,
        ...Object.values(curves).flatMap(Object.values),
      ]);
    expectClose(numbers({ cohort, weights }), numbers(subset));
    expectClose(survivalSteps({ cohort, weights }).causeHazard, survivalSteps(subset).causeHazard);
  });
});
