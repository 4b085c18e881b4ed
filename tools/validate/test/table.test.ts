import { expect, test } from "vitest";
import { markdownTable, summarise } from "../src/table.js";

const seen = (analysis, estimate, covers) => ({
  analysis,
  measure: "auc",
  value: { estimate, truth: 1 },
  se: 1,
  covers,
});

test("bias, spread, coverage, efficiency and lost cohorts follow from the observations", () => {
  const cohorts = [
    [seen("a", 0, true), seen("b", 0, true)],
    [seen("a", 2, true), seen("b", 1, true)],
    [seen("a", 4, false), seen("b", 2, undefined)],
  ];
  expect(markdownTable(summarise(cohorts), "a").split("\n").slice(2)).toEqual([
    "| a | `auc` | 1.0000 | 1.0000 | 2.0000 | 0.50 | 0.50 | **66.7** |  |  |",
    "| b | `auc` | 1.0000 | 0.0000 | 1.0000 | 0.00 | 1.00 | **100.0** | 4.00 | 1 |",
  ]);
});
