import {
  columnFinder,
  columnOf,
  isIdName,
  isMissing,
  matchColumns,
  type Column,
  type Table,
} from "@tdroc/core/internal";
import { subjectColumns } from "../study/subject-options.js";
import { availableColumns, joinedTable } from "../study/subjects.js";
import type { GivenOptions, Option } from "./options/option.js";
import { OPTIONS } from "./options/table.js";
import { columnsOfTerms } from "./study-plan.js";
import { usage } from "./usage.js";

/** The columns of a table, or of one joined to it, that a set stands for. No pattern takes in one with another role. */
export function columnsOfSet(table: Table, plan: object, set: readonly string[]): string[] {
  const names = availableColumns(table, plan);
  return matchColumns(names, set, [...columnsWithRoles(plan), ...names.filter(isIdName)]);
}

/** Makes the function that gives `columns(SET)` its terms. It sets aside the columns that do not vary. */
export function setFinder(table: Table | undefined, plan: object) {
  if (!table) return undefined;
  return (set: readonly string[]) => {
    const all = columnsOfSet(table, plan, set);
    const isOwn = columnFinder(Object.keys(table.columns));
    const other = joinedTable(plan);
    const constant = new Set(all.filter((name) => isConstant(columnOf(isOwn(name) ? table : (other ?? table), name))));
    if (constant.size === all.length) throw usage(`No column of the set "${set.slice(0, 5).join(",")}" varies.`);
    return { columns: all.filter((name) => !constant.has(name)), constant: [...constant] };
  };
}

/** The columns that the options name, other than as scores. */
function columnsWithRoles(plan: object): string[] {
  const named = Object.entries<Option>(OPTIONS).flatMap(([key, { value: type, into, scope }]) => {
    const value = (plan as GivenOptions)[key];
    if (value === undefined || into || scope) return [];
    if (type.control === "terms")
      return type.choices?.[value as string] === undefined ? columnsOfTerms(`${value}`) : [];
    return type.control === "column" ? ([value].flat() as string[]) : [];
  });
  return [...subjectColumns(plan), ...named];
}

function isConstant(column: Column): boolean {
  let row = 0;
  while (row < column.length && isMissing(column[row])) row++;
  for (const first = column[row]; row < column.length; row++) {
    if (column[row] !== first && !isMissing(column[row])) return false;
  }
  return true;
}
