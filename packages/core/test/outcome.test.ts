import { expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { categoriesOf, checkOutcome, findColumn, firstBeyond, numbersOf, readOutcome, toTable } from "../src/index.js";

const time = [3, 1, 2, 4];
const statusOf = (event, coding = {}) => [...checkOutcome({ time: [1, 2, 3, 4], event, ...coding }).cohort.status];

test("a cohort is sorted by time, without the rows of weight 0, and leaves its input alone", () => {
  const given = Float64Array.from(time);
  const { cohort, weights } = checkOutcome({ time: given, event: [1, 0, 1, 0], weights: [2, 3, 0, 5] });
  expect([...cohort.rows]).toEqual([1, 0, 3]);
  expect([...weights]).toEqual([3, 2, 5]);
  expect([...given]).toEqual(time);
});

test("times and horizons that differ only by rounding are one time", () => {
  const { cohort } = checkOutcome({ time: [0.1 + 0.2, 0.3, 1], event: [1, 0, 1] });
  expect([...cohort.times]).toEqual([0.3, 1]);
  expect(firstBeyond(cohort, 0.3 - 1e-16)).toBe(2);
});

test("a subject is not at risk at its own entry time", () => {
  const { cohort } = checkOutcome({ time: [1, 2, 3], event: [1, 1, 1], entry: [0, 1, 1.5] });
  expect([...cohort.entry.firstAtRisk]).toEqual([0, 1, 1]);
});

test("statuses are read as numbers, truth values or stated words", () => {
  expect(statusOf([true, false, "YES", "1.0"])).toEqual([1, 0, 1, 1]);
  expect(statusOf(["Dead", "alive", "dead", "Alive"], { cause: "DEAD", censored: "alive" })).toEqual([1, 0, 1, 0]);
  expect(statusOf([2, 1, 0, 3], { cause: 2 })).toEqual([1, 2, 0, 3]);
  expect(statusOf([2, 1, 0, 2], { cause: 2, censored: [0, 1] })).toEqual([1, 0, 0, 1]);
});

test("a status may be padded, or hold a comma at which its option was split", () => {
  const censored = ["Alive", "well", "lost"];
  expect(statusOf(["Dead ", "Alive, well", "dead", "Lost"], { cause: "Dead", censored })).toEqual([1, 0, 1, 0]);
});

test("yes and no are numbers only among 0 and 1", () => {
  expect([...numbersOf(toTable({ x: ["Yes", 0, null, 1] }), "x", { allowMissing: true })]).toEqual([1, 0, NaN, 1]);
  expectRefusal(() => numbersOf(toTable({ x: [2.5, "no", 1] }), "x"), /"no" at row 2/);
});

test.each([
  ["1/2 coding", { event: [1, 2, 2, 1] }, /"2" \(2 rows, from row 2\).*--cause/],
  ["a cause without a censoring value", { event: [1, 2, 2, 1], cause: 2 }, /--censored/],
  ["a misspelt cause", { event: ["a", "b", "a", "b"], cause: "c", censored: "a" }, /None is the --cause "c"/],
  ["a misspelt censoring value", { event: ["a", "b", "a", "b"], cause: "a", censored: "c" }, /--censored value "c"/],
  ["one value for both", { event: [0, 1, 0, 1], cause: 0 }, /both/],
  ["a fractional status", { event: [0, 1, 0.5, 1] }, /"0.5"/],
  ["a missing status", { event: [0, 1, null, 1] }, /no value at row 3/],
  ["a negative time", { time: [1, -2, 3, 4] }, /"time" has -2 at row 2/],
  ["a missing time", { time: [1, 2, NaN, 4] }, /no value at row 3/],
  ["an infinite time", { time: [1, 2, Infinity, 4] }, /finite/],
  ["a date", { time: [1, "2020-03-01", 3, 4] }, /date/],
  ["a duration with its unit", { time: ["1 days", 2, 3, 4] }, /without its unit/],
  ["a negative weight", { weights: [1, 1, 1, -1] }, /"weights" has -1 at row 4/],
  ["no weight", { weights: [0, 0, 0, 0] }, /no weight above 0/],
  ["entry at exit", { entry: [3, 0, 0, 0] }, /"entry" has 3 at row 1/],
  ["unequal lengths", { event: [1, 0] }, /2 values/],
  ["no rows", { time: [], event: [] }, /no rows/],
  ["no array", { time: undefined }, /must be an array/],
])("refuses %s", (_, change, message) => {
  expectRefusal(() => checkOutcome({ time, event: [1, 0, 1, 0], ...change }), message);
});

test("an id is refused as a status", () => {
  const ids = Array.from({ length: 2000 }, (_, k) => k);
  expectRefusal(() => checkOutcome({ time: ids, event: ids, cause: 1 }), /over 1000 different values/);
});

test("a CNSR column needs its coding stated", () => {
  const table = toTable({ time, CNSR: [1, 0, 1, 0] });
  expectRefusal(() => readOutcome(table, { time: "time", event: "cnsr" }), /--cause 0 --censored 1/);
  const { cohort } = readOutcome(table, { time: "time", event: "cnsr", cause: 0, censored: 1 });
  expect([...cohort.status]).toEqual([1, 0, 0, 1]);
});

test("a column is found exactly, then in any letter case, and otherwise the nearest is suggested", () => {
  expect(findColumn(["Age", "age"], "age")).toBe("age");
  expect(findColumn(["Age"], "AGE")).toBe("Age");
  expectRefusal(() => findColumn(["Age", "AGE"], "age"), /2 columns/);
  expectRefusal(() => findColumn(["months", "died"], "montsh"), /Did you mean "months"/);
});

test("categories sort numbers by value and words by code point", () => {
  const { levels, codes } = categoriesOf(toTable({ x: ["early", 10, "IV", "2.0", 2, null] }), "x");
  expect(levels).toEqual(["2", "10", "IV", "early"]);
  expect([...codes]).toEqual([3, 1, 2, 0, 0, -1]);
});
