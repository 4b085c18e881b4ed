import { toTable, type TableLike } from "@tdroc/core";
import { expandTerms, savedUnit } from "@tdroc/models/internal";
import { isUndefinedResult } from "../failures.js";
import { checkOptions } from "../plan/check-options.js";
import { horizonsOf } from "../plan/horizons.js";
import type { PredictPlan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { optionSettings } from "../plan/settings.js";
import type { Result, Row } from "../results/result.js";
import { tidyWarnings } from "../results/tidy.js";
import { savedPrediction, type SavedPlan } from "../scores/saved.js";
import { completeRows } from "../study/complete-rows.js";
import { rowCounts } from "../study/counts.js";
import { dataRow } from "../study/study.js";
import { readSubjects } from "../study/subjects.js";

/** The score and the risks that a saved model gives each row. A row with a missing value gets null and a reason. */
export async function predict(data: TableLike, given: PredictPlan): Promise<Result> {
  const plan = withSavedUnit(given);
  const { saved: text, label, ...options } = plan;
  const scores = [{ saved: text, label }];
  const situation = checkOptions("predict", { ...options, scores }, await loadPlugins(plan.plugins));
  const horizons = horizonsOf(plan);
  const saved = situation.scores[0] as SavedPlan;
  const hasRepeats = plan.id === undefined;
  const subjects = readSubjects(toTable(data), plan, { columns: saved.columns, hasRepeats, keepsIncomplete: true });
  const { table, kept, missing } = completeRows(subjects.table, saved.columns);
  const prediction = savedPrediction(saved, { ...expandTerms(saved.loaded.terms, table), size: table.rowCount });
  const column = (measure: "score" | "risk", time?: number) => {
    try {
      // A score that varies is a risk, and ends where the risks do.
      if (time !== undefined) prediction.risk(time);
      return { measure, time, values: prediction[measure](time ?? horizons[0]) };
    } catch (error) {
      if (!isUndefinedResult(error)) throw error;
      return { measure, time, reason: error.message };
    }
  };
  const columns = [
    ...(prediction.varies() ? horizons : [undefined]).map((time) => column("score", time)),
    ...horizons.map((time) => column("risk", time)),
  ];

  const rows: Row[] = [];
  for (let subject = 0, k = 0; subject < subjects.found; subject++) {
    const isKept = !kept || kept[k] === subject;
    const row = dataRow(subjects, subject);
    for (const { measure, time, values, reason = "A value that the model needs is missing." } of columns) {
      const result = isKept && values ? { estimate: values[k] } : { estimate: null, reason };
      rows.push(time === undefined ? { measure, row, ...result } : { measure, row, time, ...result });
    }
    k += +isKept;
  }
  const counts = { ...rowCounts(subjects, table.rowCount), events: 0, missing, horizons: [] };
  return {
    rows,
    n: table.rowCount,
    counts,
    warnings: tidyWarnings(
      columns.flatMap(({ reason }) => (reason ? { code: "past-follow-up", message: reason } : [])),
    ),
    settings: { ...optionSettings(situation), at: horizons },
  };
}

/** The plan with its horizons in the model's own unit, unless it names another. */
export function withSavedUnit(plan: PredictPlan): PredictPlan {
  const unit = plan.unit ?? savedUnit(plan.saved);
  return unit ? { ...plan, unit } : plan;
}
