import type { Cohort, Table } from "@tdroc/core";
import type { Design, DesignOptions } from "./design.js";
import { kindOf, KINDS, type DesignName } from "./kinds.js";

/** A design, and the columns of a table that describe it. */
export interface DesignColumns extends DesignOptions {
  /** Case-cohort or nested case-control. */
  readonly design: DesignName;
}

/**
 * The design of a study. `cohort.rows` index the `table`, which holds the whole cohort, or with `cohortSize` only the
 * sample. Data that contradict the design are refused, with the row or stratum.
 */
export function readDesign(table: Table, cohort: Cohort, columns: DesignColumns): Design {
  return kindOf(columns, "readOptions").read(table, cohort, columns);
}

/** The names of the columns that {@link readDesign} reads. */
export function designColumns(options: DesignOptions): string[] {
  return [...new Set(Object.values(KINDS).flatMap((kind) => kind.columns(options)))].filter(
    (name) => name !== undefined,
  );
}
