import {
  gather,
  isMissing,
  placeOf,
  readOutcome,
  selectRows,
  subsetCohort,
  TdrocError,
  type Table,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { augmentDesign, readDesign, type Design, type DesignColumns } from "@tdroc/designs";
import { expandTerms, learnTerms, parseFormula, type Covariates } from "@tdroc/models/internal";
import type { StudyPlan } from "../plan/plan.js";
import { canonicalOrder } from "./canonical-order.js";
import { completeRows, countMissing, selectColumns, type CompleteRows } from "./complete-rows.js";
import { refuseHiddenSample } from "./hidden-sample.js";
import { checkStudyPlan, studyColumns } from "../plan/study-plan.js";

/** The subjects of an analysis: checked, sorted, and weighted by their design. */
export interface Study extends CompleteRows {
  /** The columns in use, before any row was left out. */
  readonly source: Table;
  /** The whole cohort, from which the censoring curve comes. Its `rows` index `table`. */
  readonly whole: WeightedCohort;
  /** The subjects who have scores. Without a design, the whole cohort. */
  readonly sample: WeightedCohort;
  readonly design?: Design;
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
  /** Whether anything will be drawn at random for each subject. */
  readonly isRandom?: boolean;
}

export function openStudy(given: Table, plan: StudyPlan, needs: StudyNeeds = {}): Study {
  checkStudyPlan(plan);
  const { scoreColumns = [], cohortColumns = [], isRandom } = needs;
  const names = [...studyColumns(plan), ...cohortColumns, ...scoreColumns];
  const source = selectColumns(given, names);
  const rows = plan.design ? { table: source, missing: {} } : completeRows(source, names);
  const { table } = rows;
  const gappy = Object.keys(selectColumns(source, scoreColumns).columns).filter((name) =>
    Object.hasOwn(rows.missing, name),
  );
  if (table.rowCount === 0) {
    const counts = Object.entries(rows.missing).map(([name, count]) => `"${name}" lacks ${count}`);
    throw new TdrocError("bad-value", `No rows are left: each has a missing value. ${counts.join(", ")}.`);
  }
  if (gappy.length > 0 && !plan.weights && !plan.completeRows) refuseHiddenSample(source, plan, gappy);

  const read = readOutcome(table, plan);
  const whole = isRandom ? canonicalOrder(read, table) : read;
  const base = { ...rows, source, whole };
  if (!plan.design) return { ...base, sample: whole, measured: table, measuredOrder: whole.cohort.rows };

  const plain = readDesign(table, whole.cohort, designColumnsOf(plan));
  const rakingTerms = cohortTerms(base, plan.augment);
  const design = rakingTerms ? augmentDesign(plain, rakingTerms) : plain;
  const sample = { cohort: subsetCohort(whole.cohort, design.twoPhase.sampled), weights: design.weights };
  return {
    ...base,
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
  if (formula === undefined || formula === "marginal") return undefined;
  return pickSubjects(expandTerms(learnTerms(parseFormula(formula), table), table), whole.cohort.rows);
}

/** The covariates of the subjects at `positions`. */
export function pickSubjects({ names, columns }: Covariates, positions: Int32Array): Covariates {
  return { names, columns: columns.map((column) => gather(column, positions)), size: positions.length };
}

/** The number, from 1, that a row of `study.table` has among the rows that were given. */
export function dataRow({ kept }: CompleteRows, row: number): number {
  return (kept?.[row] ?? row) + 1;
}

function designColumnsOf({ design, sampled, strata, controls, match, subcohort, set }: StudyPlan): DesignColumns {
  return { design, sampled, strata, controls, match, subcohort, set } as DesignColumns;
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
      `Column "${name}" is missing at ${placeOf(measured, row)}, though that subject is sampled. ` +
        "Fill it in or, if it was lost by chance, mark the subject as not sampled.",
    );
  }
  return { measured, measuredRows, measuredOrder };
}
