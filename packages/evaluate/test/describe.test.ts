import { expectClose, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { describe } from "../src/index.js";

const valuesOf = ({ rows }, group = undefined) =>
  Object.fromEntries(rows.filter((row) => row.group === group).map(({ measure, estimate }) => [measure, estimate]));
const columnOf = ({ columns }, name, group = undefined) =>
  columns.find((own) => own.name === name && own.group === group);

test("without an outcome, it says what each column holds and could be", () => {
  const result = describe({
    patient_id: ["a", "b", "c", "d"],
    os_months: [1, 2, 4, 9],
    vital_status: ["Dead", "Alive", "Alive", null],
    seen: ["2020-01-31", "2021-02-01", "", "2021-02-01"],
    nothing: [NaN, NaN, NaN, NaN],
  });
  expect(result.rows).toEqual([]);
  expect(result.columns.map(({ kind, missing, couldBe }) => [kind, missing, couldBe[0]])).toEqual([
    ["category", 0, "id"],
    ["number", 0, "time"],
    ["binary", 1, "event"],
    ["date", 1, "date"],
    ["empty", 4, undefined],
  ]);
  expect(columnOf(result, "os_months").quartiles).toEqual([1, 1.75, 3, 5.25, 9]);
  expect(columnOf(result, "vital_status").levels).toEqual([
    { value: "Alive", count: 2 },
    { value: "Dead", count: 1 },
  ]);
});

test("it names the text that spoils a column of numbers", () => {
  expect(describe({ crp: [...Array(20).keys(), "<0.5"] }).columns[0]).toMatchObject({
    kind: "text",
    notNumber: "<0.5",
  });
});

test("with an outcome, it counts events and has survfit's reverse Kaplan–Meier median, in each group too", () => {
  const pbc = readData("val-pbc.csv");
  const result = describe(pbc, { time: "time", event: "event", by: "grade" });
  expect(valuesOf(result)).toMatchObject({ subjects: 312, events: 125, censored: 187 });
  expectClose(valuesOf(result)["median-follow-up"], 2504.0808);
  expect(valuesOf(result, "c")).toMatchObject({ subjects: 109, events: 65 });
  expect(columnOf(result, "y", "c").known).toBe(109);
});

test("the usable horizons have five cases and five controls, of whom those censored at the horizon are some", () => {
  const time = Array.from({ length: 14 }, (_, k) => k + 1);
  const event = time.map((value) => +(value <= 6));
  expect(valuesOf(describe({ time, event }, { time: "time", event: "event" }))).toMatchObject({
    "first-horizon": 5,
    "last-horizon": 10,
  });
});

test("a column in which a subject's rows disagree is summarised over rows, and the others over subjects", () => {
  const data = { id: [1, 1, 2], time: [3, 3, 5], event: [1, 1, 0], age: [null, 50, 60], drug: ["x", "y", "x"] };
  const result = describe(data, { id: "id", time: "time", event: "event" });
  expect(columnOf(result, "age")).toMatchObject({ known: 2, missing: 0 });
  expect(columnOf(result, "drug")).toMatchObject({ known: 3, isOfRows: true });
});
