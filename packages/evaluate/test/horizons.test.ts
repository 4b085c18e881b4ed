import { expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { parseHorizons, survival } from "../src/index.js";

test("a grid has no rounding drift", () => {
  expect(parseHorizons("0.1:1:0.1")).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]);
  expect(parseHorizons("7, 1:2.5:1")).toEqual([7, 1, 2]);
});

test.each(["", "1,,2", "5y", "yes", "1:2", "2:1:1", "0:1:0", "-1", "0:1e9:1"])("refuses the horizons %j", (text) => {
  expectRefusal(() => parseHorizons(text), /horizon|--at|grid/);
});

test("past the end of follow-up, survival keeps its last value and warns", () => {
  const { rows, warnings } = survival({ t: [1, 2], d: [1, 0] }, { time: "t", event: "d", at: [9] });
  expect(rows[0]).toMatchObject({ measure: "survival", estimate: 0.5, atRisk: 0 });
  expect(warnings[0].message).toMatch(/end of follow-up, 2/);
});
