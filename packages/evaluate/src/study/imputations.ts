import {
  categoriesOf,
  columnOf,
  gather,
  isIdName,
  LIMITS,
  placeOf,
  positionsByCode,
  selectRows,
  TdrocError,
  toTable,
  type Column,
  type Table,
} from "@tdroc/core/internal";
import type { StudyPlan } from "../plan/plan.js";
import { firstRowsOf, shortIds } from "./same-ids.js";
import type { Study } from "./study.js";
import { idColumn } from "./subject-options.js";

/** One of the completed data sets of a stack. */
export interface ImputedSet {
  readonly label: string;
  readonly table: Table;
  /** Its rows in the stack. */
  readonly rows: Int32Array;
}

/** The completed data sets that a column numbers. The rows numbered 0 or not at all are the original data. */
export function imputedSets(stack: Table, name: string): ImputedSet[] {
  const { levels, codes } = categoriesOf(stack, name, { most: LIMITS.categories });
  const sets = positionsByCode(codes, levels.length).flatMap((rows, code) => {
    const hashes = Object.entries(stack.idHashes ?? {}).map(([id, values]) => [id, gather(values, rows)]);
    const table = { ...selectRows(stack, rows), names: stack.names, idHashes: Object.fromEntries(hashes) };
    return levels[code] === "0" ? [] : { label: levels[code], table, rows };
  });
  if (sets.length > 1) return sets;
  const problem = `Column "${name}" numbers ${sets.length} imputed data sets, and --imputation needs two or more.`;
  throw new TdrocError("bad-value", `${problem} Rows with 0 or no value there are taken as the original data.`);
}

/**
 * The studies of the sets, once they are seen to have the same subjects. Each subject gets one unit in them all, and so
 * the same folds and multipliers, and is known by its row in the first set.
 */
export function matchSubjects(
  stack: Table,
  sets: readonly ImputedSet[],
  studies: readonly Study[],
  plan: StudyPlan,
): Study[] {
  const ids = studies.map((study, m) => idsOf(sets[m].table, study, plan));
  // Without ids, a subject is known by its place in its set, and its outcome must bear that out.
  const keys = studies.map(({ table, outcome }, m) => {
    const [time, event] = [outcome.time, outcome.event].map((name) => columnOf(table, name));
    return ids.every(Boolean)
      ? Array.from(ids[m]?.values ?? [])
      : Array.from(time, (own, row) => `${row} ${own} ${event[row]}`);
  });
  const rowsOf = keys.map((own) => new Map(own.map((key, row) => [key, row])));
  const requireIn = (m: number, other: number) => {
    const row = keys[m].findIndex((key) => !rowsOf[other].has(key));
    if (row < 0) return;
    const subject = ids[m]?.isShown ? `Subject "${String(keys[m][row])}"` : "The subject";
    const remedy = ids[m] ? "" : " If they are only in another order, name the subject with --id.";
    throw new TdrocError(
      "bad-value",
      `${subject} at ${placeOf(studies[m].table, row)} is analysed in imputed data set ${sets[m].label}, but not in ` +
        `${sets[other].label}. Each set must have the same subjects, with no value left missing.${remedy}`,
    );
  };
  const [first] = studies;
  const units = categoriesOf(toTable({ key: keys[0] }), "key");
  return studies.map((study, m) => {
    requireIn(m, 0);
    requireIn(0, m);
    const inFirst = Int32Array.from(keys[m], (key) => rowsOf[0].get(key) ?? 0);
    const codes = study.whole.cohort.rows.map((row) => units.codes[inFirst[row]]);
    return {
      ...study,
      source: stack,
      account: {
        ...study.account,
        imputations: sets.length,
        original: stack.rowCount - sets.reduce((count, { rows }) => count + rows.length, 0),
      },
      kept: inFirst.map((row) => sets[0].rows[first.kept?.[row] ?? row]),
      clusters: study.clusters ?? { codes, count: units.levels.length, areSubjects: true },
    };
  });
}

/** The columns in which scores are read, of all the sets together, so that each gets the same knots and levels. */
export function sharingTerms(studies: readonly Study[]): readonly Study[] {
  if (studies.length === 1) return studies;
  const tables = studies.map(({ measured }) => measured);
  const rowCount = tables.reduce((count, table) => count + table.rowCount, 0);
  const stacked = (name: string): Column => {
    const columns = tables.map((table) => table.columns[name]);
    if (!columns.every((column) => column instanceof Float64Array))
      return columns.flatMap((column) => Array.from(column));
    const values = new Float64Array(rowCount);
    columns.reduce((at, column) => (values.set(column, at), at + column.length), 0);
    return values;
  };
  const numbers = Int32Array.from(tables.flatMap(({ origin }) => Array.from(origin?.numbers ?? [])));
  const columns = Object.fromEntries(Object.keys(tables[0].columns).map((name) => [name, stacked(name)]));
  const allMeasured: Table = { columns, rowCount, origin: { unit: tables[0].origin?.unit ?? "row", numbers } };
  return studies.map((study) => ({ ...study, allMeasured }));
}

/** The ids of a study's rows: those that the plan names, or else any that the file has and that do not repeat. */
function idsOf(set: Table, { table, kept }: Study, plan: StudyPlan): { values: Column; isShown: boolean } | undefined {
  const id = idColumn(plan);
  const named = id === undefined ? [] : [{ values: shortIds(columnOf(table, id), plan.idPrefix), isShown: true }];
  const stored = Object.entries(set.columns).filter(([name]) => isIdName(name));
  const others = [...stored, ...Object.entries(set.idHashes ?? {})].map(([, column], k) => ({
    values: kept ? Array.from(kept, (row) => column[row]) : column,
    isShown: k < stored.length,
  }));
  return [...named, ...others].find(({ values }) => !firstRowsOf(values));
}
