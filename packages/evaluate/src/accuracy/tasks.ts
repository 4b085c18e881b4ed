import { gather, type Table } from "@tdroc/core/internal";
import { replicateTask } from "@tdroc/resample";
import { isUndefinedResult } from "../failures.js";
import type { Plan } from "../plan/plan.js";
import type { JobData } from "../run.js";
import { replicateWeighting } from "../study/weighting.js";
import { prepareAnalysis } from "./analysis.js";
import { repeatTask, type Repeat } from "./cross-validation.js";
import { layoutOf, type RiskRange } from "./curves.js";
import type { Layout } from "./layout.js";
import { measureAll } from "./measure-panel.js";
import { requestOf } from "../plan/request.js";

/** One replicate's values of the resampled cells, and why the first that is lost was lost. */
export interface Replicate {
  readonly numbers: Float64Array;
  readonly reason?: string;
}

export interface AccuracyJob extends JobData {
  readonly kind: "accuracy";
  readonly table: Table;
  readonly plan: Plan;
  readonly risks: RiskRange;
  readonly resampled: Int32Array;
}

/** The same tasks, made afresh in a worker. */
export async function accuracyJob({ table, plan, risks, resampled }: AccuracyJob) {
  return accuracyTask(layoutOf(prepareAnalysis(table, await requestOf(plan, table)), risks), resampled);
}

/** The long part of an analysis, as numbered tasks: first the replicates, and then the repeats of cross-validation. */
export function accuracyTask(layout: Layout, resampled: Int32Array): (index: number) => Repeat | Replicate {
  const { study, validation, inference } = layout.analysis;
  const repeat = validation && repeatTask(layout, validation);
  const replicates = resampled.length > 0 ? inference.replicates : 0;
  const items = itemsOf(layout, resampled);
  const weigh = replicateWeighting(study);
  const replicate = replicateTask(
    (multipliers, random): Replicate => {
      try {
        const { numbers, reasons } = measureAll(layout, weigh(multipliers, random), { items });
        const lost = reasons.size > 0 ? resampled.find((index) => reasons.has(index)) : undefined;
        const reason =
          lost === undefined ? undefined : `${reasons.get(lost)} (${layout.items[layout.itemAt(lost)].measure.name})`;
        return { numbers: gather(numbers, resampled), reason };
      } catch (error) {
        // Raking can fail under a replicate's weights, and then nothing can be measured.
        if (!isUndefinedResult(error, ["bad-design"])) throw error;
        return { numbers: new Float64Array(resampled.length).fill(NaN), reason: error.message };
      }
    },
    { kind: inference.resampling, size: study.whole.cohort.size, seed: inference.seed },
  );
  return (index) => (repeat && index >= replicates ? repeat(index - replicates) : replicate(index));
}

/** The items that must be taken for the cells at `indexes`. */
export function itemsOf(layout: Layout, indexes: Int32Array): number[] {
  const items = [...new Set(Array.from(indexes, (index) => layout.itemAt(index)))].flatMap((item) => {
    const { measure } = layout.items[item];
    return [item, ...("parts" in measure ? measure.parts : []).map((_, part) => item + 1 + part)];
  });
  return items.sort((a, b) => a - b);
}
