import {
  categoriesOf,
  gather,
  isConstant,
  lazy,
  rankScores,
  subsetCohort,
  type Cohort,
  type Table,
  type WeightedCohort,
} from "@tdroc/core/internal";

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

function canonicalPositions({ starts, status, rows }: Cohort, table: Table): Int32Array {
  const keys = Object.keys(table.columns).map((name) => lazy(() => sortKey(table, name)));
  const positions = rows.map((_, position) => position);
  /** Sorts some positions by their status, at depth 0, or by a column, and whatever still ties by the next. */
  const sortRun = (run: Int32Array, depth: number) => {
    const values = new Float64Array(run.length);
    for (; depth <= keys.length; depth++) {
      const key = depth > 0 ? keys[depth - 1]() : undefined;
      for (let j = 0; j < run.length; j++) values[j] = key ? key[rows[run[j]]] : status[run[j]];
      if (!isConstant(values)) break;
    }
    if (depth > keys.length) return;
    const { order, starts: ties } = rankScores(values);
    run.set(order.map((j) => run[j]));
    sortTies(run, ties, depth + 1);
  };
  const sortTies = (sorted: Int32Array, ties: Int32Array, depth: number) => {
    for (let k = 1; k < ties.length; k++)
      if (ties[k] - ties[k - 1] > 1) sortRun(sorted.subarray(ties[k - 1], ties[k]), depth);
  };
  sortTies(positions, starts, 0);
  return positions;
}

function sortKey(table: Table, name: string): ArrayLike<number> {
  const column = table.columns[name];
  if (!(column instanceof Float64Array)) return categoriesOf(table, name).codes;
  return column.some(Number.isNaN) ? column.map((value) => (Number.isNaN(value) ? Infinity : value)) : column;
}
