import { checkOutcome, sum } from "@tdroc/core/internal";
import { expectClose, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { censoringWeightsAt, coxCensoring, kaplanMeierCensoring, subsetCensoring } from "../src/index.js";
import { everyKindOfData, naiveCurves } from "./naive.js";

const small = checkOutcome({ time: [1, 1, 2, 3, 3], event: [1, 0, 1, 0, 1] });

test("an event leaves the risk set for censoring before a censoring at the same time", () => {
  const censoring = kaplanMeierCensoring(small);
  expectClose(censoring.beforeExit, [1, 1, 3 / 4, 3 / 4, 3 / 4]);
  expectClose([0, 1, 2.5, 3].map(censoring.at), [1, 3 / 4, 3 / 4, 0]);
  expectClose(censoringWeightsAt(small, censoring, 2), [1, 0, 4 / 3, 4 / 3, 4 / 3]);
});

test.each(everyKindOfData(90))("inverse weights add up to the Aalen–Johansen estimate for %s", (_, outcome) => {
  const data = checkOutcome(outcome);
  const { time, status } = data.cohort;
  const masses = censoringWeightsAt(data, kaplanMeierCensoring(data), 1.5);
  const share = (isCounted) => sum(masses.filter((_, i) => isCounted(i))) / sum(masses);
  const { survival, incidence } = naiveCurves(outcome, 1.5);
  expectClose(
    [share((i) => time[i] > 1.5 || status[i] === 0), share((i) => time[i] <= 1.5 && status[i] === 1)],
    [survival, incidence],
  );
});

test("subjects of weight 0 at the end of follow-up get no mass and change nothing", () => {
  const data = { cohort: small.cohort, weights: Float64Array.of(1, 1, 1, 0, 0) };
  expectClose(censoringWeightsAt(data, kaplanMeierCensoring(data), 1), [1, 1, 1, 0, 0]);
});

test("a Cox model for censoring follows Breslow's formula", () => {
  const { time, event, weight, x } = simulate(60, { ties: true });
  const data = checkOutcome({ time, event, weights: weight }, { x });
  const { cohort, weights } = data;
  const hazards = data.numbers("x").map(Math.exp);
  const baseline = (isCovered) =>
    sum(
      cohort.time.map((s, i) => {
        if (cohort.status[i] > 0 || !isCovered(s)) return 0;
        const isExposed = (j) => cohort.time[j] > s || (cohort.time[j] === s && cohort.status[j] === 0);
        return weights[i] / sum(weights.map((w, j) => (isExposed(j) ? w * hazards[j] : 0)));
      }),
    );
  const expected = cohort.time.map((exit, i) => {
    if (exit >= 1) return weights[i] * Math.exp(hazards[i] * baseline((s) => s < 1));
    return cohort.status[i] * weights[i] * Math.exp(hazards[i] * baseline((s) => s < exit));
  });
  expectClose(censoringWeightsAt(data, coxCensoring(data, hazards), 1), expected);
});

test("a subset keeps the curve of its whole cohort", () => {
  const subset = subsetCensoring(kaplanMeierCensoring(small), Int32Array.of(0, 2));
  expectClose(subset.beforeExit, [1, 3 / 4]);
  expect(subset.at(1)).toBe(3 / 4);
});
