import {
  badCell,
  columnFinder,
  columnName,
  columnOf,
  findColumn,
  isMissing,
  numbersOf,
  placeOf,
  selectCells,
  TdrocError,
  toTable,
  type Column,
  type Table,
} from "@tdroc/core/internal";
import type { StudyPlan } from "../plan/plan.js";
import { usage } from "../plan/usage.js";
import { selectColumns } from "./complete-rows.js";
import { joinById } from "./join.js";
import { mergeById } from "./merge.js";
import { firstRowsOf } from "./same-ids.js";
import { idColumn, subjectColumns } from "./subject-options.js";
import { availableColumns } from "./subjects.js";

/** No file's column has such a name, since names are trimmed. */
const [SAMPLED, SETS] = [" sampled", " sets"];

/**
 * Adds what a long table of matched sets says to the table of their cohort: who is sampled, in which sets, and those of
 * `columns` that only it has. The plan that comes back describes the same study by columns of the cohort alone.
 */
export function withListedSets(cohort: Table, plan: StudyPlan, columns: readonly string[]): [Table, StudyPlan] {
  const { sets: given, set, setCase } = plan;
  if (given === undefined) return [cohort, plan];
  const id = idColumn(plan);
  if (id === undefined || set === undefined || setCase === undefined) {
    throw usage("--sets needs --id, and its own columns of the set (--set) and of 1 for the set's case (--set-case).");
  }
  if (typeof given === "string") throw usage("In a plan, --sets is a table. Read the file with readTable.");
  const sets = toTable(given);
  const [isOwn, isListed] = [cohort, sets].map((table) => columnFinder(Object.keys(table.columns)));
  const names = [...new Set([...availableColumns(cohort, plan), ...Object.keys(sets.columns)])];
  const isKnown = columnFinder(names);
  const absent = [...subjectColumns(plan), ...columns].find((name) => !isKnown(name));
  if (absent !== undefined)
    findColumn([...new Set([...(cohort.names ?? []), ...(sets.names ?? []), ...names])], absent);
  const markers = selectColumns(sets, [id, ...columns.filter((name) => !isOwn(name) && isListed(name))]);
  const withSets = { ...markers, columns: { ...markers.columns, [SETS]: setsOfSubjects(sets, id, set, setCase) } };
  const { table: subjects } = mergeById(withSets, columnName(sets, id), {});
  const { table, counts } = joinById(cohort, subjects, subjects, { id });
  if (counts.unused > 0) {
    const known = new Set(Array.from(columnOf(cohort, id), String));
    const row = Array.from(columnOf(sets, id)).findIndex((cell) => !known.has(String(cell)));
    const rule = `It is one of ${counts.unused} in --sets who are not in the cohort, which must list everybody.`;
    throw new TdrocError("bad-design", badCell(sets, id, row, rule).template);
  }
  const sampled = Float64Array.from(table.columns[SETS], (cell) => +!isMissing(cell));
  return [
    { ...cohort, ...table, columns: { ...table.columns, [SAMPLED]: sampled } },
    { ...plan, sampled: SAMPLED, set: SETS },
  ];
}

/** For each row, all the sets of its subject, as `4;17;52*`. */
function setsOfSubjects(sets: Table, id: string, set: string, setCase: string): Column {
  const [ids, labels, isCase] = [columnOf(sets, id), columnOf(sets, set), numbersOf(sets, setCase)];
  const first = firstRowsOf(ids) ?? new Int32Array(sets.rowCount).map((_, row) => row);
  const lists = new Array<string[]>(sets.rowCount);
  const hasCase = new Set<unknown>();
  for (let row = 0; row < sets.rowCount; row++) {
    if (isMissing(ids[row])) throw badCell(sets, id, row, "Each row of --sets needs its subject.");
    if (isMissing(labels[row])) throw badCell(sets, set, row, "Each row of --sets needs its set.");
    if (isCase[row] !== 0 && isCase[row] !== 1) throw badCell(sets, setCase, row, "--set-case must be 1 or 0.");
    if (isCase[row]) hasCase.add(labels[row]);
    (lists[first[row]] ??= []).push(String(labels[row]).replace(/[;*]/g, "_") + (isCase[row] ? "*" : ""));
  }
  const row = Array.from(labels).findIndex((label) => !hasCase.has(label));
  if (row >= 0) {
    const problem = `Set ${String(labels[row])}, at ${placeOf(sets, row)} of --sets, has no row on which "${setCase}" is 1.`;
    throw new TdrocError("bad-design", problem);
  }
  return selectCells(
    lists.map((list) => list.join(";")),
    first,
  );
}
