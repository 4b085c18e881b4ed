import { toTable, type TableLike } from "@tdroc/core";
import { checkOptions } from "../plan/check-options.js";
import type { WeightsPlan } from "../plan/design-plans.js";
import { optionSettings } from "../plan/settings.js";
import { usage } from "../plan/usage.js";
import type { WeightRow } from "../results/design-results.js";
import type { Result } from "../results/result.js";
import { countsOf } from "../study/counts.js";
import { dataRow, openStudy } from "../study/study.js";

/**
 * Each subject's chance of being sampled, and its weight, in the order of the rows. The weights give any estimator the
 * right estimate, but not the right variance: for that, give the design to `evaluate` or `fit`.
 * @example designWeights(table, { time: "time", event: "death", design: "ncc", sampled: "sampled", controls: 2 })
 */
export function designWeights(data: TableLike, plan: WeightsPlan): Result<WeightRow> {
  const situation = checkOptions("design weights", plan);
  const study = openStudy(toTable(data), plan);
  const { design, whole, sample } = study;
  if (!design) throw usage("Weights come from a design: give --design cch or --design ncc.");
  const weights = new Float64Array(whole.cohort.size);
  sample.cohort.rows.forEach((row, k) => (weights[row] = sample.weights[k]));
  const rows = new Array<WeightRow>(whole.cohort.size);
  whole.cohort.rows.forEach((row, position) => {
    rows[row] = { row: dataRow(study, row), probability: design.probability[position], weight: weights[row] };
  });
  return {
    rows,
    n: sample.cohort.size,
    counts: countsOf(study, [], []),
    warnings: design.warnings,
    settings: optionSettings(situation),
  };
}
