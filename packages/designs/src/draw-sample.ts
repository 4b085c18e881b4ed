import type { Cohort, Table } from "@tdroc/core";
import type { Random } from "@tdroc/core/random";
import type { DrawOptions, Sample } from "./design.js";
import { kindOf, type DesignName } from "./kinds.js";

/** A design, and how large a sample to draw under it. */
export interface SampleOptions extends DrawOptions {
  /** Case-cohort or nested case-control. */
  readonly design: DesignName;
}

/**
 * Draws a sample without replacement, and gives it in the table's row order. The draw depends on the order of the
 * times, the statuses, the groups and `random`. The order of the rows matters only among equal times.
 */
export function drawSample(table: Table, cohort: Cohort, options: SampleOptions, random: Random): Sample {
  const drawn = kindOf(options, "drawOptions").draw(table, cohort, options, random);
  const { rowCount } = table;
  return {
    sampled: toRowOrder(cohort, drawn.sampled, new Uint8Array(rowCount)),
    probability: toRowOrder(cohort, drawn.probability, new Float64Array(rowCount)),
    ...(drawn.subcohort && { subcohort: toRowOrder(cohort, drawn.subcohort, new Uint8Array(rowCount)) }),
    ...(drawn.set && { set: toRowOrder(cohort, drawn.set, new Array<string>(rowCount).fill("")) }),
    warnings: drawn.warnings,
  };
}

/** Writes values that are in the cohort's order to their rows of `into`. */
export function toRowOrder<Value, Rows extends Record<number, Value>>(
  { rows }: Cohort,
  values: ArrayLike<Value>,
  into: Rows,
): Rows {
  const target: Record<number, Value> = into;
  for (let i = 0; i < rows.length; i++) target[rows[i]] = values[i];
  return into;
}
