import { expect, test } from "vitest";
import { summarise } from "../src/summary.js";
import { matrixOf, tableOf } from "../src/table.js";

const seen = (analysis, estimate, covers) => ({
  analysis,
  measure: "auc",
  value: { estimate, truth: 1 },
  se: 1,
  covers,
});

test("bias, spread, coverage, efficiency and withheld intervals follow from the observations", () => {
  const cohorts = [
    [seen("a", 0, true), seen("b", 0, true)],
    [seen("a", 2, true), seen("b", 1, true)],
    [seen("a", 4, false), seen("b", 2, undefined)],
  ];
  expect(tableOf(summarise(cohorts), "a").split("\n").slice(2)).toEqual([
    "| a | `auc` | 1.000 | 2.0000 | 0.50 | 0.50 | (67) |  |  |",
    "| b | `auc` | 1.000 | 1.0000 | 0.00 | 1.00 | (100) | 1 | 4.00 |",
  ]);
});

test("the matrix has a column for each condition, and marks low coverage", () => {
  const summary = (measure, coverage) => ({ measure, coverage, runs: 400, intervals: 400 });
  const matrix = matrixOf([
    ["ordinary", [summary("auc", 95), summary("oe", 92.5)]],
    ["ties", [summary("oe", 98)]],
  ]);
  expect(matrix).toMatch(/\| B \| ties \|.*\| 400 \| ±1\.1 \|/);
  expect(matrix).toContain("| `auc` | 95.0 |  |\n| `oe` | **92.5** | 98.0 |");
});
