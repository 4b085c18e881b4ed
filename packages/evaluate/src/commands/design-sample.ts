import {
  CAUSE,
  readOutcome,
  selectRows,
  toTable,
  type Cohort,
  type OutcomeColumns,
  type TableLike,
} from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { DESIGN_KINDS, drawSample, type Sample, type SampleOptions } from "@tdroc/designs/internal";
import { checkOptions } from "../plan/check-options.js";
import type { SamplePlan } from "../plan/design-plans.js";
import { withDefaults } from "../plan/options/table.js";
import type { DesignPlan } from "../plan/plan.js";
import { optionSettings } from "../plan/settings.js";
import type { SampleResult, SampleRow } from "../results/design-results.js";
import { tidy } from "../results/tidy.js";
import { canonicalOrder } from "../study/canonical-order.js";
import { rowCounts } from "../study/counts.js";
import { dataRow } from "../study/study.js";
import { readSubjects, type SubjectRows } from "../study/subjects.js";

export const DRAW_OPTIONS = ["design", "size", "sizes", "controls", "strata", "match", "caseFraction"] as const;

/**
 * Draws a case-cohort or a nested case-control sample, without replacement. Subjects with equal times are told apart
 * by all the table's columns, so the same seed picks the same subjects however the rows are ordered.
 * @example designSample(table, { time: "time", event: "death", design: "ncc", controls: 2, match: ["sex"], seed: 7 })
 */
export function designSample(data: TableLike, plan: SamplePlan): SampleResult {
  const situation = checkOptions("design sample", plan);
  const options = drawOptionsOf(plan);
  const analysis = analysisOf(options);
  const { seed } = withDefaults("design sample", plan);
  const random = randomStreams(seed)(0);
  const given = toTable(data);
  const columns = [...(options.strata ?? []), ...(options.match ?? [])];
  const subjects = readSubjects(given, plan, { columns, keepsIncomplete: true });
  const { table, kept, outcome } = subjects;
  const read = readOutcome(table, outcome as OutcomeColumns);
  const { cohort } = canonicalOrder(read, kept ? selectRows(given, kept) : given);
  const sample = drawSample(table, cohort, options, random);
  const { n, events } = countSampled(cohort, sample);
  return {
    rows: rowsOf(sample, subjects),
    n,
    counts: { ...rowCounts(subjects, cohort.size), cohort: cohort.size, events, horizons: [] },
    warnings: sample.warnings,
    settings: { ...optionSettings(situation), ...options, seed },
    analysis,
  };
}

/** The options of a plan that say how to draw. */
export function drawOptionsOf(plan: SampleOptions): SampleOptions {
  const { design, size, sizes, controls, strata, match, caseFraction } = plan;
  return tidy({ design, size, sizes, controls, strata, match, caseFraction });
}

/** The design of a sample so drawn, whose columns are named for the fields of a {@link Sample}. */
export function analysisOf({ design, size, strata, match }: SampleOptions): DesignPlan {
  const subcohort = size === undefined ? undefined : "subcohort";
  return tidy({
    design,
    sampled: "sampled",
    strata,
    subcohort,
    match,
    set: DESIGN_KINDS[design].readOptions.includes("set") ? "set" : undefined,
  });
}

/** How many subjects are sampled, and how many of them are cases. */
export function countSampled({ rows, status }: Cohort, { sampled }: Sample): { n: number; events: number } {
  let [n, events] = [0, 0];
  for (let i = 0; i < rows.length; i++) {
    n += sampled[rows[i]];
    if (status[i] === CAUSE) events += sampled[rows[i]];
  }
  return { n, events };
}

function rowsOf({ sampled, probability, subcohort, set }: Sample, subjects: SubjectRows): SampleRow[] {
  return Array.from(sampled, (isSampled, row) => ({
    row: dataRow(subjects, row),
    sampled: isSampled,
    probability: probability[row],
    ...(subcohort && { subcohort: subcohort[row] }),
    ...(set && { set: set[row] }),
  }));
}
