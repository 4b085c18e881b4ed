import type { AllocationResult, AllocationRow } from "@tdroc/evaluate";
import { optionLine } from "./design.js";
import { timeText } from "./estimates.js";
import { facts, grid } from "./grid.js";
import { rounded } from "./numbers.js";
import { subjectFacts } from "./preamble.js";
import { counted, thousands, wrap } from "./words.js";

const SAMPLES: Partial<Record<AllocationRow["measure"], string>> = {
  "se-optimal": "as above",
  "se-proportional": "the same fraction of each stratum",
  "se-full": "the whole cohort",
};

/** The result of `design allocate`, for people. */
export function allocationText(result: AllocationResult): string[] {
  const { rows, target, sizes, settings, counts } = result;
  const { design, strata, replicates, seed } = settings;
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const what = target.term === undefined ? target.measure : `coefficient of ${target.term}`;
  const when = target.time === undefined ? "" : ` at ${timeText(target.time, settings)}`;
  const source = replicates ? `${counted(replicates, "replicate")} for each stratum (seed ${seed})` : "a closed form";
  const equivalent = rows.find(({ measure }) => measure === "equivalent-size")?.estimate ?? total;
  return [
    facts({
      ...subjectFacts(result),
      Target: `The ${what}${when} for ${target.score}, which is ${rounded(target.estimate)} in ${design ? "the pilot" : "these data"}.`,
      Plan: `Measure ${thousands(total)} of ${thousands(counts.cohort ?? counts.rows)}. "SD" is that of a subject's influence on the target, from ${source}.`,
    }),
    grid(
      rows.filter(({ measure }) => measure === "fraction"),
      [
        { head: "stratum", cell: ({ group }) => group, isText: true },
        { head: "subjects", cell: ({ cohort = 0 }) => thousands(cohort) },
        { head: "SD", cell: ({ sd = 0 }) => sd.toExponential(2) },
        { head: "fraction", cell: ({ estimate }) => rounded(estimate, { estimate: 1, se: estimate }) },
        { head: "sample", cell: ({ size = 0 }) => thousands(size) },
      ],
    ),
    grid(
      rows.filter(({ measure }) => SAMPLES[measure]),
      [
        { head: "sample", cell: ({ measure }) => SAMPLES[measure], isText: true },
        { head: "expected SE", cell: ({ estimate }) => estimate.toPrecision(3) },
      ],
    ),
    wrap(gainText(Math.round(equivalent), total)),
    `To draw it, give tdroc design sample the same file and outcome, and:\n  ${optionLine({ design: "cch", strata, sizes })}`,
  ];
}

function gainText(equivalent: number, total: number): string {
  const change = `${Math.round((100 * Math.abs(equivalent - total)) / total)}% ${equivalent < total ? "fewer" : "more"}`;
  const why =
    equivalent < total ? " Taking all cases, or two from each stratum, costs more here than the rest gains." : "";
  return `To be as precise, proportional sampling would need ${counted(equivalent, "subject")}: ${change}.${why}`;
}
