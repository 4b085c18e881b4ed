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
import { clustersOf, type Clusters } from "./clusters.js";
import { countMissing, selectColumns, type CompleteRows } from "./complete-rows.js";
import { withListedSets } from "./listed-sets.js";
import { followUpSampled, shortenDesign } from "./shortened-sample.js";
import { readSubjects, type SubjectRows } from "./subjects.js";
import { designColumnsOf, isSetsAlone, studyDesign } from "./two-phase.js";
import { refuseUndeclaredSample } from "./undeclared-sample.js";
import { type Layouts } from "./repeated-ids.js";

/** The subjects of an analysis: checked, sorted, and weighted by their design. */
export interface Study extends SubjectRows {
  readonly outcome: OutcomeColumns;
  /** The whole cohort, or the weighted sample if only that is known. It gives the censoring curve. Its `rows` index `table`. */
  readonly whole: WeightedCohort;
  /** The subjects who have scores. Without a design, the whole cohort. */
  readonly sample: WeightedCohort;
  readonly design?: Design;
  /** The independent units, unless those are the rows. */
  readonly clusters?: Clusters;
  /** If the rows are made from subjects who were measured again: their study, and each row's position in its cohort. */
  readonly subjects?: { readonly of: Study; readonly positions: Int32Array };
  /** The time from which its clock runs. Rows that are made from subjects and have none are periods. */
  readonly landmark?: number;
  /** For a subsample, its share of the subjects. */
  readonly share?: number;
  /** Whether the design's weights are raked. */
  readonly isAugmented?: boolean;
  /** The rows of `table` in which scores are read. Without a design, all of them. */
  readonly measured: Table;
  /** Their indexes in `table`, unless they are all of them. */
  readonly measuredRows?: Int32Array;
  /** For each subject of the sample, its row in `measured`. */
  readonly measuredOrder: Int32Array;
  /** In an imputed data set, `measured` of all the sets together, from which a model learns its terms. */
  readonly allMeasured?: Table;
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
  /** The dependent rows that the command can analyse. */
  readonly layouts?: Layouts;
}

export function openStudy(data: Table, options: StudyPlan, needs: StudyNeeds = {}): Study {
  const { scoreColumns = [], cohortColumns = [], gappyColumns } = needs;
  const [given, plan] = withListedSets(data, options, [...scoreColumns, ...(gappyColumns ?? [])]);
  const rows = readSubjects(given, plan, {
    columns: [...designAndClusterColumns(plan), ...cohortColumns, ...scoreColumns],
    gappyColumns,
    layouts: needs.layouts,
    keepsIncomplete: plan.design !== undefined,
    hasRepeats: isSetsAlone(plan) || (plan.cluster !== undefined && plan.cluster === plan.id),
  });
  return studyOfSubjects(given, rows, plan, needs);
}

/** The columns that say how the subjects were sampled. */
export function designAndClusterColumns(plan: StudyPlan): string[] {
  return [...designColumns(designColumnsOf(plan)), ...columnsOfTerms(plan.augment), ...[plan.cluster ?? []].flat()];
}

/** The study of `rows`, which were read from `given`. */
export function studyOfSubjects(given: Table, rows: SubjectRows, plan: StudyPlan, needs: StudyNeeds): Study {
  const { table } = rows;
  const outcome = rows.outcome as OutcomeColumns;
  const uncut = plan.design && followUpSampled(table, outcome, plan.sampled);
  const read = uncut ?? readOutcome(table, outcome);
  // Matched sets that are not known are drawn afresh in each replicate.
  const whole = needs.isRandom || plan.controls ? canonicalOrder(read, table) : read;
  if (!plan.design && !plan.weights && !plan.completeRows) refuseUndeclaredSample(given, whole.cohort, rows.kept);
  const plain = plan.design && studyDesign(given, table, whole.cohort, plan, needs.takesSetsAlone);
  const rakingTerms = cohortTerms({ table, whole }, plan.augment);
  const raked = plain && rakingTerms ? augmentDesign(plain, rakingTerms) : plain;
  const design = raked && uncut ? shortenDesign(raked, outcome.censorAt as number) : raked;
  const cohort = design?.twoPhase.cohort ?? whole.cohort;
  const clusters = plan.cluster === undefined ? undefined : clustersOf(table, plan.cluster, cohort);
  return withDesign(
    { ...rows, outcome, whole: { ...whole, cohort }, clusters, isAugmented: raked !== plain },
    design,
    needs.scoreColumns,
  );
}

/** A study, given its whole cohort and how that was sampled, if it was. */
export function withDesign(
  base: Omit<Study, "sample" | "measured" | "measuredOrder">,
  design: Design | undefined,
  scoreColumns: readonly string[] = [],
): Study {
  const { table, whole } = base;
  if (!design) return { ...base, sample: whole, measured: table, measuredOrder: whole.cohort.rows };
  const { cohort, sampled, represents } = design.twoPhase;
  const sample = { cohort: subsetCohort(cohort, sampled), weights: design.weights };
  const measured = measuredPart(selectColumns(table, scoreColumns), sample.cohort.rows);
  return { ...base, whole: represents ? sample : whole, design, sample, ...measured };
}

/** Whether the rows of a study are periods of follow-up, of which a subject may have several. */
export function hasPeriods({ subjects, landmark }: Study): boolean {
  return subjects !== undefined && landmark === undefined;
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
