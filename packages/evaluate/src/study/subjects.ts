import {
  columnFinder,
  findColumn,
  selectRows,
  TdrocError,
  toTable,
  unlessFailed,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { completeRows, countMissing, selectColumns, type CompleteRows } from "./complete-rows.js";
import { readFollowUp } from "./follow-up.js";
import { refuseHiddenSample } from "./hidden-sample.js";
import { joinById, refuseTransposed, type JoinCounts } from "./join.js";
import { mergeById } from "./merge.js";
import { codeBlanker } from "./missing-codes.js";
import { type Layouts, refuseRepeatedIds } from "./repeated-ids.js";
import {
  conditionsOf,
  ID_SUFFIX,
  idColumn,
  subjectColumns,
  type RowOptions,
  type SubjectOptions,
} from "./subject-options.js";
import { rowsWhere } from "./where.js";

/** What a command reads, besides the columns that its options name. */
export interface SubjectNeeds {
  /** Columns in which a missing value leaves the subject out. */
  readonly columns?: readonly string[];
  /** Columns that come along with their gaps, such as markers that each use their own complete rows. */
  readonly gappyColumns?: readonly string[];
  /** Whether nobody is left out for a missing value, as under a two-phase design. */
  readonly keepsIncomplete?: boolean;
  /** Whether a subject may have several rows, which are then neither refused nor merged. */
  readonly hasRepeats?: boolean;
  /** The dependent rows that the command can analyse, which a refusal of repeated ids then offers. */
  readonly layouts?: Layouts;
}

/** What became of the rows before any was left out for a missing value. */
export interface RowAccount {
  /** The rows that do not meet `where`. */
  readonly unselected?: number;
  /** The rows that were merged into an earlier one of the same subject. */
  readonly merged?: number;
  /** If the rows are repeated measurements, the number of subjects that they follow. */
  readonly followed?: number;
  /** In a stack of imputed data sets, their number. All other counts but `rows` and `original` are those of one. */
  readonly imputations?: number;
  /** The rows of such a stack that hold the original data, and are not used. */
  readonly original?: number;
  /** How the ids of a joined table matched. */
  readonly join?: JoinCounts;
}

/** One row for each subject. `kept` gives each one's first row in `source`. */
export interface SubjectRows extends CompleteRows {
  /** The given table, with only the columns in use. With the same options it gives the same subjects. */
  readonly source: Table;
  /** The columns of `table` that hold the outcome, if the options name one. */
  readonly outcome?: OutcomeColumns;
  readonly account: RowAccount;
  /** The number of subjects before any was left out for a missing value. */
  readonly found: number;
}

/** A table on its way, and the given row behind each of its rows, unless they are still the same. */
interface Stage {
  readonly table: Table;
  readonly kept?: Int32Array;
}

/**
 * Turns the rows of a table into subjects: joins, selects, merges by id, works out the follow-up and leaves out the
 * incomplete. Every command starts here. Each cell keeps its place in its file, and every row is accounted for.
 */
export function readSubjects(given: Table, options: SubjectOptions, needs: SubjectNeeds = {}): SubjectRows {
  const { columns = [], gappyColumns = [], layouts } = needs;
  const other = joinedTable(options);
  const resolve = resolver(given, other, options);
  // The ids must be in the main table, whatever the other has.
  if (other) resolver(given, undefined, {})([idColumn(options) ?? []].flat());
  const inUse = resolve([...subjectColumns({ ...options, where: undefined }), ...columns, ...gappyColumns]);
  const wanted = [...inUse, ...resolve(subjectColumns({ where: options.where, idPrefix: options.idPrefix }))];
  const ownPart = (table: Table) => selectColumns(table, namesIn(table, wanted));
  const source = { ...ownPart(given), names: everyName(given) };

  if (!other && conditionsOf(options).ofSamples.length > 0) {
    throw new TdrocError(
      "usage",
      `${ID_SUFFIX} is the end of a joined file's ids, so --where needs --join to test it.`,
    );
  }
  const blank = codeBlanker(options.missing, () => everyName(given, other));
  const main = blank(source);
  const joined = other && joinById(main, other, blank(ownPart(other)), options);
  const rows: Stage = joined ?? { table: main };
  const id = needs.hasRepeats ? undefined : idColumn(options);
  const { subjects, ...account } = selectAndMerge(rows, inUse, id, { ...options, layouts }, source.names);
  if (options.id === undefined && !needs.hasRepeats) refuseRepeatedIds(given, subjects.kept, options.cluster, layouts);

  const { table, outcome } = readFollowUp(subjects.table, options, resolve);
  const base = {
    source,
    outcome,
    found: table.rowCount,
    account: { ...account, ...(joined && { join: joined.counts }) },
  };
  // The id comes last, so that it does not change the order of subjects with equal times.
  const ids = resolve([idColumn(options) ?? []].flat());
  const analysed = selectColumns(table, [...outcomeColumns(outcome), ...columns, ...gappyColumns, ...ids]);
  if (needs.keepsIncomplete) return { ...base, table: analysed, kept: subjects.kept, missing: {} };

  const complete = withoutIncomplete({ ...analysed, names: source.names }, outcome, [...columns, ...ids], options);
  return { ...base, ...complete, kept: then(subjects, complete).kept };
}

/** The subjects who have an outcome and a value in each of `columns`, unless leaving out the others would mislead. */
export function withoutIncomplete(
  table: Table,
  outcome: OutcomeColumns | undefined,
  columns: readonly string[],
  options: SubjectOptions,
): CompleteRows {
  const complete = completeRows(table, [...outcomeColumns(outcome), ...columns]);
  if (complete.kept && outcome) {
    refuseNoRows(complete);
    if (!options.completeRows) refuseHiddenSample(table, outcome, Object.keys(complete.missing), table.names);
  }
  return complete;
}

function outcomeColumns({ time, event, entry, weights }: Partial<OutcomeColumns> = {}): string[] {
  return [time, event, entry, weights].filter((name) => name !== undefined);
}

/** The names from which a command may choose its columns: those of the table, and of any that is joined to it. */
export function availableColumns(given: Table, options: RowOptions): string[] {
  return [...new Set([given, joinedTable(options)].flatMap((table) => Object.keys(table?.columns ?? {})))];
}

/** The table that the options join to the given one, if any. */
export function joinedTable({ join }: RowOptions): Table | undefined {
  if (typeof join !== "string") return join && toTable(join);
  throw new TdrocError("usage", `In a plan, --join is a table and not a path. Read "${join}" with readTable.`);
}

/** The names of the tables' columns, also of those that were not read from their files. */
function everyName(...tables: (Table | undefined)[]): string[] {
  const names = tables.flatMap((table) => (table ? [...(table.names ?? []), ...Object.keys(table.columns)] : []));
  return [...new Set(names)].filter(Boolean);
}

/** Makes the function that gives columns their own spelling, and splits a list such as `to_death,to_visit`. */
function resolver(given: Table, other: Table | undefined, options: RowOptions) {
  const names = availableColumns(given, options);
  const find = columnFinder(names);
  const refuse = (name: string): never => {
    if (other) refuseTransposed(given, other, options);
    findColumn(everyName(given, other), name.split(",").find((part) => !find(part)) ?? name);
    throw new TdrocError("no-column", `Column "${name}" is in the file, but was not read from it.`);
  };
  return (wanted: readonly string[]) => [...new Set(wanted.flatMap((name) => find(name) ?? refuse(name)))];
}

function namesIn({ columns }: Table, wanted: readonly string[]): string[] {
  const find = columnFinder(Object.keys(columns));
  return wanted.flatMap((name) => find(name) ?? []);
}

function selectAndMerge(
  rows: Stage,
  inUse: readonly string[],
  id: string | undefined,
  options: RowOptions & Pick<SubjectNeeds, "layouts">,
  fileNames: string[],
) {
  const conditions = conditionsOf(options).ofRows;
  const select = (stage: Stage): Stage => {
    const kept = rowsWhere(stage.table, conditions, options.dateOrder);
    const names = Object.hasOwn(stage.table.columns, ID_SUFFIX) ? [...inUse, ID_SUFFIX] : inUse;
    const table = selectColumns(stage.table, names);
    return then(stage, kept ? { table: selectRows(table, kept), kept } : { table });
  };
  const merge = (stage: Stage) =>
    id === undefined ? stage : then(stage, mergeById({ ...stage.table, names: fileNames }, id, options));
  const lost = (before: Stage, after: Stage) => before.table.rowCount - after.table.rowCount;

  // With one row for each form, a condition is about the subject, though only one of its rows can meet it.
  const tested = selectColumns(
    rows.table,
    conditions.map(({ column }) => column),
  );
  const hasGaps = Object.values(tested.columns).some((column) => countMissing(column) > 0);
  const whole = hasGaps ? unlessFailed(() => merge(rows)) : undefined;
  const selected = select(whole ?? rows);
  const subjects = whole ? selected : merge(selected);
  const merged = whole ? lost(rows, whole) : lost(selected, subjects);
  return {
    subjects,
    ...(conditions.length > 0 && { unselected: lost(rows, subjects) - merged }),
    ...(merged > 0 && { merged }),
  };
}

/** The stage that `next` made of `stage`, with its rows traced back to the given ones. */
function then({ kept: before }: Stage, { table, kept }: Stage): Stage {
  return { table, kept: before && kept ? kept.map((row) => before[row]) : (kept ?? before) };
}

const MOST_GAPPY_SHOWN = 8;

function refuseNoRows({ table, missing }: CompleteRows): void {
  if (table.rowCount > 0) return;
  const worst = Object.entries(missing).sort((a, b) => b[1] - a[1]);
  const counts = worst.slice(0, MOST_GAPPY_SHOWN).map(([name, count]) => `"${name}" lacks ${count}`);
  if (worst.length > counts.length) counts.push(`and ${worst.length - counts.length} more columns have gaps`);
  const remedy =
    worst.length > MOST_GAPPY_SHOWN
      ? "Fill the gaps in, or use fewer columns. If a subject's values are spread over several rows, give --id."
      : "If a subject's values are spread over several rows, name its column with --id.";
  throw new TdrocError("bad-value", `No rows are left: each has a missing value. ${counts.join(", ")}. ${remedy}`);
}
