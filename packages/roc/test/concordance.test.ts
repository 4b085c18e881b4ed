import { expectClose, expectRefusal, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { concordance } from "../src/index.js";
import { concordanceOf, incidentConcordanceOf, subjectsOf } from "./definitions.js";

test("six subjects, worked by hand", () => {
  // The case at 1 beats 4 of 5 and ties one. Each case at 2 is compared with the three who outlast it: 1 and 3 of 3.
  const data = { time: [2, 1, 2, 2, 3, 4], event: [1, 1, 0, 1, 0, 1], marker: [2, 5, 3, 5, 1, 4.5] };
  expectClose(concordance(data).estimate, (4.5 + 1 + 3) / 11);
  expectClose(concordance({ ...data, horizon: 1 }).estimate, 4.5 / 5);
  expectRefusal(() => concordance({ ...data, horizon: 0.5 }), /no cases/);
  expect(concordance({ ...data, marker: Array(6).fill(1) })).toMatchObject({
    estimate: 0.5,
    reason: expect.any(String),
  });
});

describe.each([false, true])("with ties %s, weights and competing events", (ties) => {
  const { time, status, entry, weight, marker } = simulate(70, { ties });
  const data = { time, event: status, cause: 1, weights: weight, marker, horizon: 2 };

  test.each(["controls", "exclude"])(
    "Harrell's and Uno's indexes equal their definitions, with those as %s",
    (competing) => {
      const of = (options) => concordance({ ...data, competing, ...options }).estimate;
      expectClose(of({}), concordanceOf(subjectsOf(data), 2, { competing }));
      expectClose(of({ entry }), concordanceOf(subjectsOf({ ...data, entry }), 2, { competing }));
      expectClose(of({ index: "uno" }), concordanceOf(subjectsOf(data), 2, { competing, uno: true }));
    },
  );

  test.each([[undefined], [entry]])("the incident/dynamic summary equals its definition (%#)", (late) => {
    const relativeHazard = marker.map((y) => Math.exp(0.7 * y));
    expectClose(
      concordance({ ...data, entry: late, index: "incident", relativeHazard }).estimate,
      incidentConcordanceOf(subjectsOf({ ...data, entry: late }), 2, ({ y }) => Math.exp(0.7 * y)),
    );
  });
});
