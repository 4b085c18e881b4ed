import { categoriesOf, gather, lazy, subsetCohort, type Cohort, type Table, type WeightedCohort } from "@tdroc/core/internal";

/** Orders subjects with equal times by their other values, so that random draws cannot depend on the order of the rows. */
export function canonicalOrder({ cohort, weights }: WeightedCohort, table: Table): WeightedCohort {
  if (cohort.times.length === cohort.size) return { cohort, weights };
  const positions = canonicalPositions(cohort, table);
  return { cohort: subsetCohort(cohort, positions), weights: gather(weights, positions) };
}

/** The position that each subject would have in that order. */
export function canonicalRanks(cohort: Cohort, table: Table): Int32Array {
  const ranks = new Int32Array(cohort.size);
  canonicalPositions(cohort, table).forEach((position, rank) => (ranks[position] = rank));
  return ranks;
}

function canonicalPositions({ times, starts, status, rows }: Cohort, table: Table): Int32Array {
  const keys = Object.keys(table.columns).map((name) => lazy(() => sortKey(table, name)));
  const compare = (a: number, b: number) => {
    if (status[a] !== status[b]) return status[a] - status[b];
    for (const keyOf of keys) {
      const key = keyOf();
      if (key[rows[a]] !== key[rows[b]]) return key[rows[a]] < key[rows[b]] ? -1 : 1;
    }
    return 0;
  };
  const positions = rows.map((_, position) => position);
  for (let k = 0; k < times.length; k++) {
    if (starts[k + 1] - starts[k] > 1) positions.subarray(starts[k], starts[k + 1]).sort(compare);
  }
  return positions;
}

function sortKey(table: Table, name: string): ArrayLike<number> {
  const column = table.columns[name];
  if (!(column instanceof Float64Array)) return categoriesOf(table, name).codes;
  return column.some(Number.isNaN) ? column.map((value) => (Number.isNaN(value) ? Infinity : value)) : column;
}
