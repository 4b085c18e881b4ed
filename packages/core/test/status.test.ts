import { expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { codeStatus, formatTime, statusMeanings, toTable } from "../src/internal.js";

const CODING = { cause: "Relapse", censored: "Alive" };
const codesOf = (event, coding) => [...codeStatus(toTable({ event }), "event", coding)];

test("several causes make one endpoint", () => {
  const event = ["Alive", "Relapse", "Dead, cancer", "Moved"];
  expect(codesOf(event, { ...CODING, cause: "Relapse,Dead, cancer" })).toEqual([0, 1, 1, 2]);
  expect(codesOf([0, 1, 2, 3], { cause: [1, 3] })).toEqual([0, 1, 2, 1]);
});

test.each(["Unknown", "Not reported", "Lost to follow-up", "9:Unknown", "Censored", "Relpase", "Relaps", "Alivve", 99])(
  "%s is no competing event until it is named one",
  (value) => {
    const event = ["Alive", "Relapse", value];
    expectRefusal(() => codesOf(event, CODING), /--censored .*--cause .*--missing .*--other-causes/);
    expect(codesOf(event, { ...CODING, otherCauses: value })).toEqual([0, 1, 2]);
    expect(codesOf(event, { ...CODING, censored: ["Alive", value] })).toEqual([0, 1, 0]);
  },
);

test.each([
  ["C50.1", "C50.2"],
  ["type A", "type B"],
  ["DOD", "DOC"],
])("%s and %s are two causes", (cause, other) => {
  expect(codesOf(["Alive", cause, other], { ...CODING, cause })).toEqual([0, 1, 2]);
});

test("very many other causes are pooled", () => {
  const event = Array.from({ length: 6000 }, (_, k) => `cause ${k % 1200}`);
  expect(new Set(codesOf(event, { cause: "cause 1", censored: "cause 0" }))).toEqual(new Set([0, 1, 2]));
});

test("in CNSR, every positive number is censoring", () => {
  const table = toTable({ CNSR: [0, 1, 2] });
  expectRefusal(() => codeStatus(table, "CNSR", { cause: 0, censored: 1 }), /--cause 0 --censored 1,2/);
  expect([...codeStatus(table, "CNSR", { cause: 0, censored: "1,2" })]).toEqual([1, 0, 0]);
});

test("the meanings of a column's values are listed without a refusal", () => {
  const meanings = statusMeanings(toTable({ event: ["Alive", "Dead", "Dead", "Lost", null] }), "event", CODING);
  expect(meanings).toMatchObject([
    { value: "Alive", count: 1, meaning: "censored" },
    { value: "Dead", count: 2, meaning: "competing" },
    { value: "Lost", count: 1, meaning: "unclear" },
  ]);
});

test.each([
  [1826.25, "days", "5 years"],
  [182.625, "days", "6 months"],
  [730, "days", "730 days"],
  [12, "months", "1 year"],
  [0.3, "years", "0.3 years"],
  [0.1 + 0.2, undefined, "0.3"],
])("%d %s is said as %s", (time, unit, text) => expect(formatTime(time, unit)).toBe(text));
