import type { Columns } from "@tdroc/core";
import { evaluate, type Plan, type Row } from "@tdroc/evaluate";
import type { Observation } from "./scenario.js";
import { observationOf } from "./trial.js";

/** What a row estimates, whatever the study. */
export function keyOf({
  measure,
  curve,
  score,
  reference,
  landmark,
  time,
  fpr,
  quantile,
  risk,
  among,
  from,
  to,
}: Row): string {
  const place = [fpr, curve === "calibration" ? risk : quantile, among, from, to].filter(
    (field) => field !== undefined,
  );
  const name = `${curve ? `${curve}:` : ""}${measure}${place.length > 0 ? `(${place.join()})` : ""}`;
  return `${name} of ${[score, reference].filter(Boolean).join(" − ")}${landmark === undefined ? "" : ` from ${landmark}`}${time === undefined || time === 1 ? "" : ` at ${time}`}`;
}

/**
 * The values of a plan's rows in a cohort so large that they can stand for the truth. That serves every measure, and
 * the tests hold each estimate to its definition.
 */
export async function referenceValues(data: Columns, plan: Plan): Promise<Map<string, number>> {
  const { rows } = await evaluate(data, { censoring: "marginal", ...plan, ci: "none", cv: "none" });
  return new Map(rows.flatMap((row) => (row.estimate === null ? [] : [[keyOf(row), row.estimate]])));
}

/** The rows that have a true value, each beside it. */
export function observeRows(
  analysis: string,
  rows: readonly Row[],
  truths: ReadonlyMap<string, number>,
): Observation[] {
  return rows.flatMap((row) => {
    const truth = truths.get(keyOf(row));
    return truth === undefined ? [] : observationOf(analysis, keyOf(row), row, truth);
  });
}
