import { badCell, categoriesOf, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";

/** The independent units of a study, where those are not simply its rows. */
export interface Clusters {
  /** The unit of each row of the whole cohort. A unit has one code in every landmark and imputed data set. */
  readonly codes: Int32Array;
  readonly count: number;
  /** Whether each is just a subject, so that a model's own variance still holds. */
  readonly areSubjects?: boolean;
}

/** The clusters that a column names. */
export function clustersOf(table: Table, name: string, { rows }: Cohort): Clusters {
  const { levels, codes } = categoriesOf(table, name);
  if (codes.includes(-1)) throw badCell(table, name, codes.indexOf(-1), "Every subject needs a cluster.");
  if (levels.length > 1) return { codes: rows.map((row) => codes[row]), count: levels.length };
  const rule = "So has every other row, and one cluster cannot show how clusters vary. Leave out --cluster.";
  throw badCell(table, name, 0, rule);
}

/** Refuses folds or centres, given by `codes` in the order of the whole cohort, that divide a unit. */
export function requireWholeUnits(
  clusters: Clusters | undefined,
  codes: Int32Array,
  problem: (position: number) => string,
) {
  if (!clusters) return;
  const seen = new Int32Array(clusters.count).fill(-1);
  clusters.codes.forEach((unit, position) => {
    if (seen[unit] >= 0 && seen[unit] !== codes[position]) throw new TdrocError("bad-value", problem(position));
    seen[unit] = codes[position];
  });
}
