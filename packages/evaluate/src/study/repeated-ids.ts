import { isIdName, placesOf, positionsWhere, selectCells, TdrocError, typed, type Table } from "@tdroc/core/internal";
import { firstRowsOf } from "./same-ids.js";

/** Columns that tell the rows of a subject apart in CDISC, REDCap and TCGA. */
const KIND_OF_ROW = /^(paramcd|param|endpoint|redcap_event_name|sample[ _]type)$/i;

/** Which dependent rows a command can analyse: clusters and matched sets, or also visits, periods and imputed data sets. */
export type Layouts = "clustered" | "all";

const ELSEWHERE = "Only evaluate, curve, fit and report read visits, periods and stacked imputed data sets.";
const LAYOUT_ADVICE = {
  all:
    "Give --cluster for related units such as two eyes, --visit for repeated measurements, --imputation for stacked " +
    "imputed data sets, or --design ncc --set for matched sets.",
  clustered: `Give --cluster for related units such as two eyes, or --design ncc --set for matched sets. ${ELSEWHERE}`,
};

/** What several rows of one subject can be, if not copies. `names` are the columns of their file. */
export function otherLayouts(names: readonly string[] = [], layouts?: Layouts): string {
  const kinds = names.filter((name) => KIND_OF_ROW.test(name));
  const column = kinds.find((name) => /paramcd/i.test(name)) ?? kinds[0] ?? "COLUMN";
  const advice = layouts ? LAYOUT_ADVICE[layouts] : ELSEWHERE;
  return `If they are different endpoints or samples, keep one kind with --where '${column}=VALUE'. ${advice}`;
}

/** Refuses a table in which a column that is named like a subject's id repeats a value among the `rows` in use, unless it is the `cluster`. */
export function refuseRepeatedIds(
  table: Table,
  rows: Int32Array | undefined,
  cluster?: string,
  layouts?: Layouts,
): void {
  const stored = Object.keys(table.columns).filter(isIdName);
  const candidates = { ...table.idHashes, ...Object.fromEntries(stored.map((name) => [name, table.columns[name]])) };
  // In CDISC, SUBJID is unique only within a study or a site.
  const hasUniqueId = Object.keys(candidates).some((name) => name.toUpperCase() === "USUBJID");
  for (const [name, column] of Object.entries(candidates)) {
    if ((hasUniqueId && name.toUpperCase() === "SUBJID") || name.toUpperCase() === cluster?.toUpperCase()) continue;
    const first = firstRowsOf(rows ? selectCells(column, rows) : column);
    if (!first) continue;
    const count = positionsWhere(first.length, (k) => first[k] === k).length;
    const example = first.find((row, k) => row !== k);
    const alike = positionsWhere(first.length, (k) => first[k] === example).map((k) => rows?.[k] ?? k);
    throw new TdrocError(
      "bad-value",
      `Column "${name}" has only ${count} different values in ${first.length} rows: ${placesOf(table, alike)} share ` +
        `one. Each row would count as a subject. Give --id ${typed(name)} to merge the rows of each. ${otherLayouts(table.names ?? Object.keys(table.columns), layouts)} ` +
        "If every row is a different subject, give --id none.",
      { choices: { id: [name, "none"] } },
    );
  }
}
