import { checkOutcome, gather, positionsByCode } from "@tdroc/core/internal";
import { expectClose, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { aalenJohansen, kaplanMeier, nelsonAalen } from "../src/index.js";
import { curveDerivatives, GroupedSteps, logRankScores, medianTime } from "../src/internal.js";

describe.each([
  ["one kind of event", false, (data) => ({ event: data.event })],
  ["ties and competing events", true, (data) => ({ event: data.status, cause: 1 })],
  ["ties, competing events and entry", true, (data) => ({ event: data.status, cause: 1, entry: data.entry })],
])("with %s, derivatives by the weights match finite differences", (_, ties, outcomeOf) => {
  const data = simulate(60, { ties, seed: 4 });
  const outcome = { time: data.time, ...outcomeOf(data) };
  const { cohort } = checkOutcome(outcome);
  const groupOf = (row) => row % 3;
  const members = positionsByCode(cohort.rows.map(groupOf), 3);
  const stepsOf = (weights) =>
    new GroupedSteps({ cohort, weights: gather(Float64Array.from(weights), cohort.rows) }, members);
  const differences = (valueOf) =>
    Array.from(cohort.rows, (row) => {
      const [up, down] = [1e-6, -1e-6].map((by) => valueOf(data.weight.map((w, other) => w + by * +(other === row))));
      return (up - down) / 2e-6;
    });

  test("for the scores of the test", () => {
    const expected = differences((weights) => logRankScores(stepsOf(weights)).scores[1]);
    expectClose(logRankScores(stepsOf(data.weight)).derivatives(1), expected, 1e-7);
  });

  test.each(Object.entries({ survival: kaplanMeier, cumhaz: nelsonAalen, incidence: aalenJohansen }))(
    "for %s",
    (name, curve) => {
      const inGroup = (weights) => weights.map((weight, row) => weight * +(groupOf(row) === 2));
      const expected = differences((weights) => curve({ ...outcome, weights: inGroup(weights) }).at(1));
      expectClose(curveDerivatives(stepsOf(data.weight), 2, name, 1), expected, 1e-7);
    },
  );
});

test("a median is the middle of a stretch at one half, and absent if one half is not reached", () => {
  const medianOf = (risks) => medianTime([1, 2, 4, 8], (j) => risks[j]);
  expect(medianOf([0.2, 0.6, 0.7, 0.8])).toBe(2);
  expect(medianOf([0.2, 0.5, 0.5, 0.8])).toBe(5);
  expect(medianOf([0.2, 0.3, 0.4, 0.5])).toBe(8);
  expect(medianOf([0.2, 0.3, 0.4, 0.49])).toBeUndefined();
});
