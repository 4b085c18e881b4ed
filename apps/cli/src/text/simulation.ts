import { groupBy } from "@tdroc/core/internal";
import type { SimulationResult, SimulationRow } from "@tdroc/evaluate";
import { drawText } from "./design.js";
import { KEYS } from "./estimates.js";
import { facts, grid, titled } from "./grid.js";
import { brief, percent, rounded } from "./numbers.js";
import { analysisFacts } from "./preamble.js";
import { thousands, wrap } from "./words.js";

/** The result of `design simulate`, for people. */
export function simulationText(result: SimulationResult): string[] {
  const { rows, n, counts, settings, failed } = result;
  const { runs, seed, cohort, rate, hr, correlation, censor, augment, cv, level } = settings;
  const { Scores, Risks, Method, Intervals } = analysisFacts(result);
  const digits = (value: number | null | undefined, { estimate, sd }: SimulationRow) =>
    rounded(value, { estimate, se: sd });
  const table = (shown: SimulationRow[]) =>
    grid<SimulationRow>(shown, [
      { ...KEYS.measure, cell: ({ measure, term }) => (term === undefined ? measure : `${measure} ${term}`) },
      KEYS.time(settings),
      KEYS.score(settings),
      KEYS.method,
      { head: "analysis", cell: ({ group }) => group, isText: true },
      { head: "mean", cell: (row) => (row.estimate === null ? "undefined" : digits(row.estimate, row)) },
      { head: "bias", cell: (row) => digits(row.bias, row) },
      { head: "SD", cell: (row) => digits(row.sd, row) },
      { head: "efficiency", cell: ({ are }) => are?.toFixed(2) },
      { head: "mean SE", cell: (row) => digits(row.se, row) },
      { head: "coverage", cell: ({ coverage }) => (coverage === undefined ? "" : `${(100 * coverage).toFixed(1)}%`) },
      { head: "runs", cell: (row) => (failed > 0 ? thousands(row.runs) : "") },
    ]);
  const coverage =
    level !== undefined &&
    ` Coverage is of the full cohort's mean, and strays from ${percent(level)} by about ` +
      `${(100 * Math.sqrt((level * (1 - level)) / runs)).toFixed(1)} points by chance.`;
  return [
    facts({
      Cohorts:
        `${thousands(runs)} of ${thousands(cohort)} subjects (seed ${seed}). The hazard is ${brief(rate)} × ` +
        `${brief(hr[0])}^y1 × ${brief(hr[1])}^y2, the markers' correlation is ${brief(correlation)}, and censoring is ` +
        `uniform from ${brief(censor[0])} to ${brief(censor[1])}.`,
      Design:
        `${drawText(settings)} On average ${thousands(n)} are measured, of whom ${thousands(counts.events)} are cases.` +
        (augment ? ` Weights are raked to ${augment}.` : ""),
      Scores,
      Risks,
      Method,
      Intervals,
      Validation:
        cv && `Cross-validated in ${cv.folds} folds${cv.repeats > 1 ? `, repeated ${cv.repeats} times` : ""}.`,
      Failed: failed > 0 && `${thousands(failed)} of the runs, wholly or in part.`,
    }),
    ...Array.from(
      groupBy(rows, (row) => row.reference),
      ([reference, shown]) =>
        reference === undefined
          ? table(shown)
          : titled(`Differences from ${reference} (score minus reference)`, table(shown)),
    ),
    wrap(`Bias is against the full cohort. Efficiency is its variance over the design's.${coverage || ""}`),
  ];
}
