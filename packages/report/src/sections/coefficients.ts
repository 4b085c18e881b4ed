import type { Result, Row } from "@tdroc/evaluate";
import type { TablePart } from "../document/document.js";
import { capitalise, formatEstimate, formatLevel, formatP, formatTest, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { asRatio, isIntercept } from "../plots/coefficient-plot.js";
import { describeRow, splitBy } from "../plots/facets.js";
import { degreesOfFreedom } from "./estimates.js";
import { tableOf } from "./table.js";

/** A table of each model's coefficients, with their ratios where the model has a name for them. */
export function coefficientTables({ rows, settings }: Result, naming: Naming): TablePart[] {
  return splitBy(
    rows.filter(({ measure }) => measure === "coef"),
    ["score"],
  ).map((terms) => {
    const { score = "" } = terms[0];
    const ratio = settings.scores?.find(({ label }) => label === score)?.ratio;
    const level = terms.some(({ lower }) => lower !== undefined) ? ` (${formatLevel(settings)} CI)` : "";
    const value = ({ estimate }: Row) => (estimate === null ? "undefined" : formatEstimate(estimate));
    const tests = rows.filter((row) => row.score === score && row.degrees !== undefined && row.measure === "ph-test");
    return tableOf(terms, {
      caption: `Coefficients of ${naming.name(score)}.`,
      columns: [
        { heading: "Term", cell: ({ term = "" }) => naming.name(term) },
        ratio ? { heading: "Coefficient", cell: value } : { heading: `Coefficient${level}`, cell: formatWithInterval },
        {
          heading: capitalise(ratio ?? "") + level,
          cell: (row) => (ratio && !isIntercept(row) ? formatWithInterval(asRatio(row)) : undefined),
        },
        { heading: "p", cell: ({ p }) => (p === undefined ? undefined : formatP(p)) },
      ],
      runOf: (row) => describeRow(row, ["group", "landmark", "time"], naming),
      footnoteOf: ({ reason }) => reason,
      notes: tests.map(({ term = "all", estimate, degrees = 1, p }) => {
        const whose = term === "all" ? "all terms" : naming.name(term);
        const finding =
          estimate !== null &&
          p !== undefined &&
          `χ² = ${formatEstimate(estimate)} on ${degreesOfFreedom(degrees)}, ${formatTest(p)}`;
        return finding && `Test of proportional hazards for ${whose}: ${finding}.`;
      }),
    });
  });
}
