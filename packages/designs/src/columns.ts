import { badCell, categoriesOf, cellNumber, columnOf, placeOf, type Cohort, type Table } from "@tdroc/core/internal";

/** A division of the cohort. */
export interface Groups {
  /** Each subject's group, in the cohort's order. */
  readonly codes: Int32Array;
  /** Each group's name. No group is empty. */
  readonly labels: readonly string[];
}

/** The groups of subjects who agree on all the named columns. A label has each value after a slash, as `/1/male`. */
export function readGroups(table: Table, cohort: Cohort, names: readonly string[] = []): Groups {
  let groups: Groups = { codes: new Int32Array(cohort.size), labels: [""] };
  for (const name of names) {
    const { levels, codes } = categoriesOf(table, name);
    const missing = codes.indexOf(-1);
    if (missing >= 0) {
      throw badCell(table, name, missing, "The design uses it, so it cannot be missing for anyone, sampled or not.");
    }
    const labels = levels.map((level) => `/${level}`);
    groups = crossGroups(groups, { codes: cohort.rows.map((row) => codes[row]), labels });
  }
  return groups;
}

/** The combinations of two divisions that occur, sorted by the outer and then the inner. */
export function crossGroups(outer: Groups, inner: Groups): Groups {
  const width = inner.labels.length;
  if (width === 1) return { codes: outer.codes, labels: outer.labels.map((label) => label + inner.labels[0]) };
  const codes = new Int32Array(outer.codes.length);
  const seen = new Map<number, number>();
  for (let i = 0; i < codes.length; i++) {
    const key = outer.codes[i] * width + inner.codes[i];
    let code = seen.get(key);
    if (code === undefined) seen.set(key, (code = seen.size));
    codes[i] = code;
  }
  const keys = Float64Array.from(seen.keys()).sort();
  const ranks = new Int32Array(keys.length);
  keys.forEach((key, rank) => (ranks[seen.get(key) ?? 0] = rank));
  for (let i = 0; i < codes.length; i++) codes[i] = ranks[codes[i]];
  return {
    codes,
    labels: Array.from(keys, (key) => outer.labels[Math.floor(key / width)] + inner.labels[key % width]),
  };
}

/** A column of 0s and 1s, in the cohort's order. */
export function readFlags(table: Table, { rows }: Cohort, name: string): Uint8Array {
  const column = columnOf(table, name);
  const byRow = new Uint8Array(column.length);
  for (let row = 0; row < byRow.length; row++) {
    const value = column instanceof Float64Array ? column[row] : cellNumber(column[row]);
    if ((byRow[row] = value & 1) !== value)
      throw badCell(table, name, row, "It must be 0 or 1 for everyone in the cohort.");
  }
  const flags = new Uint8Array(rows.length);
  for (let i = 0; i < rows.length; i++) flags[i] = byRow[rows[i]];
  return flags;
}

/** The positions at which `flags` is 1. */
export function flagged(flags: Uint8Array): Int32Array {
  const positions = new Int32Array(flags.length + 1);
  let count = 0;
  for (let i = 0; i < flags.length; i++) {
    positions[count] = i;
    count += flags[i];
  }
  return positions.slice(0, count);
}

/** Says where the subject at a position of the cohort stands in the table. */
export function placer(table: Table, { rows }: Cohort): (position: number) => string {
  return (position) => placeOf(table, rows[position]);
}
