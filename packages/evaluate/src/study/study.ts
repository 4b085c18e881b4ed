import {
  isMissing,
  placeOf,
  readOutcome,
  selectRows,
  subsetCohort,
  TdrocError,
  type OutcomeColumns,
  type Table,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { augmentDesign, designColumns, type Design } from "@tdroc/designs";
import {
  expandTerms,
  learnTerms,
  parseFormula,
  pickCovariates as pickSubjects,
  type Covariates,
} from "@tdroc/models/internal";
import type { StudyPlan } from "../plan/plan.js";
import { censoringRuleOf, columnsOfTerms } from "../plan/study-plan.js";
import { canonicalOrder } from "./canonical-order.js";
import { countMissing, selectColumns, type CompleteRows } from "./complete-rows.js";
import { withListedSets } from "./listed-sets.js";
import { readSubjects, type SubjectRows } from "./subjects.js";
import { designColumnsOf, isSetsAlone, studyDesign } from "./two-phase.js";
import { refuseUndeclaredSample } from "./undeclared-sample.js";

/** The subjects of an analysis: checked, sorted, and weighted by their design. */
export interface Study extends SubjectRows {
  readonly outcome: OutcomeColumns;
  /** The whole cohort, or the weighted sample if only that is known. It gives the censoring curve. Its `rows` index `table`. */
  readonly whole: WeightedCohort;
  /** The subjects who have scores. Without a design, the whole cohort. */
  readonly sample: WeightedCohort;
  readonly design?: Design;
  /** Unless each row is independent, the cluster of each subject of the whole cohort, and how many there are. */
  readonly clusters?: { readonly codes: Int32Array; readonly count: number };
  /** Whether the design's weights are raked. */
  readonly isAugmented?: boolean;
  /** The rows of `table` in which scores are read. Without a design, all of them. */
  readonly measured: Table;
  /** Their indexes in `table`, unless they are all of them. */
  readonly measuredRows?: Int32Array;
  /** For each subject of the sample, its row in `measured`. */
  readonly measuredOrder: Int32Array;
}

/** The columns that an analysis reads besides those of the outcome and the design. */
export interface StudyNeeds {
  /** Those that only sampled subjects need to have. */
  readonly scoreColumns?: readonly string[];
  /** Those that everybody needs to have. */
  readonly cohortColumns?: readonly string[];
  /** Those that come along in `table` with their gaps. */
  readonly gappyColumns?: readonly string[];
  /** Whether anything draws at random along the order of the cohort, which must then not depend on that of the rows. */
  readonly isRandom?: boolean;
  /** Whether matched sets without their cohort will do. */
  readonly takesSetsAlone?: boolean;
}

export function openStudy(data: Table, options: StudyPlan, needs: StudyNeeds = {}): Study {
  const { scoreColumns = [], cohortColumns = [], gappyColumns, isRandom } = needs;
  const [given, plan] = withListedSets(data, options, [...scoreColumns, ...(gappyColumns ?? [])]);
  const columns = [
    ...designColumns(designColumnsOf(plan)),
    ...columnsOfTerms(plan.augment),
    ...cohortColumns,
    ...scoreColumns,
  ];
  const rows = readSubjects(given, plan, {
    columns,
    gappyColumns,
    keepsIncomplete: plan.design !== undefined,
    hasRepeats: isSetsAlone(plan),
  });
  const { table } = rows;
  const outcome = rows.outcome as OutcomeColumns;
  const read = readOutcome(table, outcome);
  // Matched sets that are not known are drawn afresh in each replicate.
  const whole = isRandom || plan.controls ? canonicalOrder(read, table) : read;
  const base = { ...rows, outcome, whole };
  if (!plan.design && !plan.weights && !plan.completeRows) refuseUndeclaredSample(given, whole.cohort, rows.kept);
  if (!plan.design) return { ...base, sample: whole, measured: table, measuredOrder: whole.cohort.rows };

  const plain = studyDesign(given, table, whole.cohort, plan, needs.takesSetsAlone);
  const rakingTerms = cohortTerms(base, plan.augment);
  const design = rakingTerms ? augmentDesign(plain, rakingTerms) : plain;
  const { cohort, sampled, represents } = design.twoPhase;
  const sample = { cohort: subsetCohort(cohort, sampled), weights: design.weights };
  return {
    ...base,
    whole: represents ? sample : whole,
    design,
    isAugmented: design !== plain,
    sample,
    ...measuredPart(selectColumns(table, scoreColumns), sample.cohort.rows),
  };
}

/** The terms of a formula for everybody in the whole cohort, in its order. */
export function cohortTerms(
  { table, whole }: Pick<Study, "table" | "whole">,
  formula: string | undefined,
): Covariates | undefined {
  if (formula === undefined || censoringRuleOf(formula)) return undefined;
  const parsed = parseFormula(formula);
  if (parsed.strata ?? parsed.offsets) {
    throw new TdrocError("usage", `strata() and offset() are for --model, so "${formula}" cannot have them.`);
  }
  return pickSubjects(expandTerms(learnTerms(parsed, table), table), whole.cohort.rows);
}

export { pickSubjects };

/** The number, from 1, that a row of `study.table` has among the rows that were given. */
export function dataRow({ kept }: CompleteRows, row: number): number {
  return (kept?.[row] ?? row) + 1;
}

function measuredPart(scores: Table, sampledRows: Int32Array) {
  const isSampled = new Uint8Array(scores.rowCount);
  for (let j = 0; j < sampledRows.length; j++) isSampled[sampledRows[j]] = 1;
  const place = new Int32Array(scores.rowCount);
  for (let row = 1; row < place.length; row++) place[row] = place[row - 1] + isSampled[row - 1];
  const measuredRows = new Int32Array(sampledRows.length);
  const measuredOrder = new Int32Array(sampledRows.length);
  for (let j = 0; j < sampledRows.length; j++)
    measuredRows[(measuredOrder[j] = place[sampledRows[j]])] = sampledRows[j];
  const measured = selectRows(scores, measuredRows);
  for (const [name, column] of Object.entries(measured.columns)) {
    if (countMissing(column) === 0) continue;
    const row = Array.from(column).findIndex(isMissing);
    throw new TdrocError(
      "bad-design",
      `Column "${name}" is missing at ${placeOf(measured, row, name)}, though that subject is sampled. ` +
        "Fill it in or, if it was lost by chance, mark the subject as not sampled.",
    );
  }
  return { measured, measuredRows, measuredOrder };
}
