import {
  CAUSE,
  categoriesOf,
  cellNumber,
  CENSORED,
  samplingRoleOf,
  TdrocError,
  typed,
  type Cohort,
  type Table,
} from "@tdroc/core/internal";

/** A pattern in fewer cases or sets than this could be chance. */
const LEAST_EVIDENCE = 10;
const OTHERWISE = "If the rows are a cohort, add --complete-rows.";

/** Refuses a table without a design in which some column shows it to be a sample. `kept` maps `cohort.rows` to its rows. */
export function refuseUndeclaredSample(table: Table, cohort: Cohort, kept?: Int32Array): void {
  const rowOf = (position: number) => (kept ? kept[cohort.rows[position]] : cohort.rows[position]);
  for (const name of Object.keys(table.columns).filter(samplingRoleOf)) {
    const problem = (samplingRoleOf(name) === "sets" ? asMatchedSets : asSubcohort)(table, name, cohort.status, rowOf);
    if (problem) throw new TdrocError("bad-design", `${problem} ${OTHERWISE}`);
  }
}

function asSubcohort(table: Table, name: string, status: Uint8Array, rowOf: (position: number) => number) {
  const column = table.columns[name];
  let casesOutside = 0;
  for (let i = 0; i < status.length; i++) {
    if (cellNumber(column[rowOf(i)]) === 1) continue;
    if (status[i] === CENSORED) return undefined;
    casesOutside += +(status[i] === CAUSE);
  }
  if (casesOutside < LEAST_EVIDENCE || !status.includes(CENSORED)) return undefined;
  return (
    `Everybody who is censored is in "${name}", but ${casesOutside} cases are not. That is a case-cohort sample, which ` +
    "would overstate every risk. Give --design cch, and the size of the cohort in --cohort-size."
  );
}

function asMatchedSets(table: Table, name: string, status: Uint8Array, rowOf: (position: number) => number) {
  const { levels, codes } = categoriesOf(table, name);
  const [cases, others] = [new Int32Array(levels.length), new Int32Array(levels.length)];
  for (let i = 0; i < status.length; i++) {
    const set = codes[rowOf(i)];
    if (set < 0) return undefined;
    (status[i] === CAUSE ? cases : others)[set]++;
  }
  const sets = cases.filter((count, set) => count + others[set] > 0).length;
  const matched = cases.filter((count, set) => count === 1 && others[set] > 0).length;
  if (matched < Math.max(LEAST_EVIDENCE, 0.8 * sets)) return undefined;
  return (
    `${matched} of the ${sets} values of "${name}" have one case and some controls. Those are matched sets, which would ` +
    `overstate every risk. Give --design ncc --set ${typed(name)}.`
  );
}
